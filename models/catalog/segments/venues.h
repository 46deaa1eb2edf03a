// A step of building a segment: its tables of mentions, labels and venues.
#pragma once

#include "models/catalog/segments/mentions.h"

namespace carrel {

/// Fills those tables for the mentions whose numbers are `kept`, which must include each number in
/// `byPublication`. Gives the place in `plan.venues` of each venue of the segment.
std::vector<uint32_t> writeVenues(std::span<const Mention> mentions, const VenuePlan& plan,
                                  std::span<const uint32_t> kept, std::span<const uint32_t> byPublication,
                                  Tables& tables, const Progress& progress);

/// Decides on the venues, and then does the same. Here `byPublication` holds numbers of `interned`.
void buildVenues(const Interner& interned, std::span<const uint32_t> byPublication, Tables& tables,
                 const Progress& progress);

/// Venues are numbered in the order of this.
std::tuple<std::string, std::string_view, std::string_view> orderOfVenue(const Venue& venue);

} // namespace carrel
