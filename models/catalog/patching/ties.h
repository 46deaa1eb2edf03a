// Gives the people, venues or terms of a small segment their ids in the catalog.
#pragma once

#include "models/catalog/segments/tables.h"

namespace carrel {

/// `idsBelow` has, by the segment's own number, the id that each has already. The others get new ones, from
/// `count` on, which is raised.
template <class Id>
void tie(std::span<const std::optional<Id>> idsBelow, uint32_t& count, TiesOf<Id, Vector>& ties)
{
    for (uint32_t own = 0; own < idsBelow.size(); ++own) {
        const Id id = idsBelow[own] ? *idsBelow[own] : Id(count++);
        ties.ids.push_back(id);
        ties.owns.push_back({id, own});
    }
    std::ranges::sort(ties.owns, {}, &IdAndOwn<Id>::id);
}

} // namespace carrel
