// Brings back the user's work from a backup. Any thread.
#pragma once

#include "models/library/library.h"
#include "models/library/work/backups.h"

namespace carrel {

/// An edit like any other, so it can be undone. Citation keys given since the backup stay. If the library's
/// own file is damaged, it is set aside first, and every key that can still be found is kept.
Edited restoreBackup(Library& library, const Backup& backup, const Progress& progress = {});

/// What a backup holds, to choose one by: "3 collections, 120 papers, 14 notes".
QString describeBackup(const Backup& backup);

} // namespace carrel
