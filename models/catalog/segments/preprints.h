// A step of building a catalog: links each preprint to its published version, where there is no doubt.
#pragma once

#include "models/catalog/segments/tables.h"
#include "models/catalog/storage/record_pack.h"

#include <set>

namespace carrel {

/// Whether a preprint and its paper may be found through an alias of this scheme.
constexpr bool linksVersions(Scheme scheme)
{
    return scheme == Scheme::Title || scheme == Scheme::Arxiv;
}

/// Fills `published`, `preprints` and `retitled` from the other tables. No link goes through a probe that
/// more than `mostNeighbours` publications share. `crowded` has those that do so outside these tables.
void linkPreprints(const RecordShelf& shelf, Tables& tables, const std::set<uint64_t>& crowded,
                   const Progress& progress);

} // namespace carrel
