// Finds the pairs of works that are worth comparing. It only proposes them, and the rule of
// models/record/identity/identity.h says which are doubtful. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

/// For up to so many works it is quicker to look up each than to go through all.
constexpr size_t mostLookedUp = 20'000;

/// Each pair once, with the lower id first. At least one of the two is `among` those.
std::vector<VersionPair> pairsWorthComparing(const Catalog& catalog, const Selection& among,
                                             const Progress& progress);

} // namespace carrel
