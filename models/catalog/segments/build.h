// Derives a catalog from the unmerged records of its sources. The result depends neither on the order of
// the records nor on the number of threads. Any thread.
#pragma once

#include "models/base/progress.h"
#include "models/catalog/storage/record_pack.h"

namespace carrel {

/// Whether records of one publication become one, and bare names join numbered ones.
enum class Merging { On, Off };

/// Writes the catalog's pack to `sink`.
void buildCatalog(RecordShelf shelf, Merging merging, const ByteSink& sink, const Progress& progress);

} // namespace carrel
