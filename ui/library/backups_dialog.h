// The dialogs that bring work back: from a backup, and from a sync tool's conflicted copies. GUI thread.
#pragma once

#include "models/session/session.h"

namespace carrel {

/// `damage` says why a backup is needed, if it is.
void showBackups(Session& session, QWidget* window, const QString& damage = {});
void offerMerge(Session& session, QWidget* window, const QStringList& strays);

} // namespace carrel
