// A step of building a catalog: decides which signatures are one person.
#pragma once

#include "models/catalog/segments/digest.h"

#include <set>

namespace carrel {

/// A bare name, and the numbered one that another source gave the same author of the same publication.
using NameEvidence = std::set<std::pair<std::string, std::string>>;

/// Fills the tables of people from `tables.authors`, which holds numbers of `signatures` before and people
/// afterwards. With no `evidence`, not even empty, no name joins a numbered one or one with an id.
void buildPeople(const Interner& signatures, const NameEvidence* evidence, Tables& tables,
                 const Progress& progress);

} // namespace carrel
