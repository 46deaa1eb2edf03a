// How a window takes keys where Qt's own ways would surprise. GUI thread.
#pragma once

#include <QWidget>

namespace carrel {

/// For `focusNextPrevChild`: goes by the layouts as they are now, and not by the order in which widgets were
/// made. A label is entered at its first link.
bool moveFocusAsLaidOut(QWidget& window, bool next);

/// Makes a letter that is typed into an open menu a mnemonic, and no shortcut; and lets Shift+Tab leave a
/// label, where Qt stays at a link that starts the text.
void mendKeys(QWidget& window);

/// Makes the shortcuts without Ctrl among the actions of `owner` work only while the focus is within
/// `places`.
void confineBareKeys(const QObject& owner, const QWidgetList& places);

} // namespace carrel
