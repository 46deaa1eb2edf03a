// A step of building a segment: its tables of people.
#pragma once

#include "models/catalog/segments/spellings.h"

#include <set>

namespace carrel {

/// Numbers `people` by name and fills their tables. `people` and `signatures`, which go by publication, hold
/// numbers of `spellings`. Gives the place in `people` of each person of the segment.
std::vector<uint32_t> writePeople(std::span<const Spelling> spellings, const Lists<uint32_t>& people,
                                  Lists<uint32_t> signatures, Tables& tables, const Progress& progress);

/// Decides who is who, and then does the same. Here `signatures` holds numbers of `interned`.
void buildPeople(const Interner& interned, Lists<uint32_t> signatures, const std::set<uint64_t>& nameClues,
                 Merging merging, Tables& tables, const Progress& progress);

} // namespace carrel
