// Derives the large segment from the unmerged records of all sources. The result depends neither on the order
// of the records nor on the number of threads. Any thread.
#pragma once

#include "models/catalog/segments/merging.h"
#include "models/catalog/stored_source.h"

namespace carrel {

/// Tells one set of sources from any other, in whatever order they come.
uint64_t digestOfSources(std::span<const uint64_t> ids);
uint64_t digestOfSources(const SourceList& sources);

/// Their records, numbered through. The tables' `sources` are set to match.
RecordShelf shelve(const SourceList& sources, Tables& tables);

/// Writes the segment's pack to `sink`.
void buildLargeSegment(const SourceList& sources, Merging merging, const ByteSink& sink,
                       const Progress& progress);

} // namespace carrel
