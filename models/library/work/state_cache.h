// A file from which a large library's work is loaded at once, placed in its catalog and with its amendments
// indexed. It is derived, and the database's own checksum says whether it still holds. Any thread.
#pragma once

#include "models/library/work/store.h"

namespace carrel {

/// Never fails: without the file, the next start only takes longer.
void saveStateCache(const QString& folder, const Store::State& state);
/// None unless there is a whole one for that catalog. It may be of an earlier version of the work.
std::optional<Store::State> loadStateCache(const QString& folder, const Catalog& built);

} // namespace carrel
