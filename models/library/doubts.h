// What an import leaves for the user to look at. Any thread.
#pragma once

#include "models/library/library.h"

namespace carrel {

/// Fills in the report's doubtful pairs and clashes. `snapshot` has its sources.
void addDoubts(ImportReport& report, const Snapshot& snapshot, const Progress& progress);

/// A sentence for each other work that a bibliography gives this key to, beside the one that keeps it.
QStringList keyClashesOver(const UserData& user, const std::string& key);

} // namespace carrel
