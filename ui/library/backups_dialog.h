// The dialogs that bring work back: from a backup, and from a sync tool's conflicted copies. GUI thread.
#pragma once

#include "ui/library/curation.h"

namespace carrel {

/// `damage` says why a backup is needed, if it is.
void showBackups(Curation& curation, const QString& damage = {});
void offerMerge(Curation& curation, const QStringList& strays);

} // namespace carrel
