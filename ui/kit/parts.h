// Small parts that every pane is made of. Text that passes through them stays text. GUI thread.
#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace carrel {

/// An action of `owner`. `iconName` may be empty. `run` is `guarded`, so it may read the catalog.
QAction* makeAction(QObject* owner, std::string_view iconName, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run);
/// A flat button for an action, with the action's shortcut in its tooltip.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Buttons with text, each shown only while its action is enabled.
QWidget* makeButtonRow(const QList<QAction*>& actions);

/// Plain text that wraps.
QLabel* makeLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);
/// Gives its text the colour of a warning.
void markAsWarning(QLabel* label);
/// The small capitals over a group.
QLabel* makeHeading(const QString& text);
QFont headingFont(QFont font);
/// For rows that are painted anew with each keystroke.
QFont listFont(QFont font);
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// A line one pixel high.
QWidget* makeRule();

/// For tooltips, which guess at HTML.
QString plainToolTip(const QString& text);
/// Its text without the mnemonic, which in Chinese is a letter in brackets, and without the ellipsis.
QString labelOf(const QAction& action);
/// For menus, tabs and buttons, where `&` marks a mnemonic.
QString withoutMnemonics(QString text);

} // namespace carrel
