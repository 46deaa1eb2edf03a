// A step of building a catalog: decides which venue each record means, and what that venue is called.
#pragma once

#include "models/catalog/segments/digest.h"

namespace carrel {

/// Fills the tables of labels and venues. `tables.labels` holds numbers of `digests.venues` before, and
/// labels afterwards.
void buildVenues(const Digests& digests, Tables& tables, const Progress& progress);

} // namespace carrel
