// Which sources a publication is from. They go by their places in the catalog's list of them. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

/// In rising order.
std::vector<size_t> sourcesOf(const Catalog& catalog, PublicationId id);

using SourceTest = std::function<bool(size_t source)>;

/// The publications that have a record in such a source, in a time that depends on the size of those sources.
Selection publicationsFrom(const Catalog& catalog, size_t source);
Selection publicationsFrom(const Catalog& catalog, const SourceTest& isWanted);
Selection publicationsFrom(const Stack& stack, const SourceTest& isWanted);

/// For each source, the number of works that it has a version of.
std::vector<uint32_t> sourceSizes(const Catalog& catalog, const Progress& progress = {});

} // namespace carrel
