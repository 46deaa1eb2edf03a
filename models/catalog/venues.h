// A step of building a catalog: decides which venue each record means, and what that venue is called.
#pragma once

#include "models/catalog/digest.h"

namespace carrel {

/// For each of `digests.venues`, a number that all mentions of one venue share; 0 for no venue.
std::vector<uint32_t> identifyVenues(const Digests& digests);

/// Fills the tables of labels and venues. `tables.labels` holds numbers of `digests.venues` before, and
/// labels afterwards.
void buildVenues(const Digests& digests, Tables& tables, const Progress& progress);

} // namespace carrel
