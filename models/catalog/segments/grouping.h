// A step of building a catalog: gathers the records that are one publication, whatever their order.
#pragma once

#include "models/catalog/segments/digest.h"

namespace carrel {

/// The aliases of the records from `begin` on, by hash. Their targets are records.
std::vector<Alias> sortedAliases(const Digests& digests, uint32_t begin, const Progress& progress);

/// For each record, the first record of its publication.
std::vector<uint32_t> groupRecords(const RecordShelf& shelf, const Digests& digests,
                                   std::span<const Alias> aliases, const Progress& progress);

} // namespace carrel
