// What a Catalog is made of, for the files that implement it.
#pragma once

#include "models/catalog/segments/segment.h"

#include <map>
#include <set>

namespace carrel {

/// Maps the overlay's own ids of one sort to the catalog's: the base's id, or a new one after the base's.
template <class Id>
struct Renumbering {
    uint32_t baseCount = 0;
    std::vector<Id> outer;       ///< by the overlay's id
    std::vector<uint32_t> added; ///< the overlay's id of each new one
    std::multimap<Id, uint32_t> inner;

    void next(std::optional<uint32_t> inBase)
    {
        const auto own = uint32_t(outer.size());
        outer.push_back(Id(inBase.value_or(count())));
        inner.emplace(outer.back(), own);
        if (!inBase)
            added.push_back(own);
    }
    uint32_t count() const { return baseCount + uint32_t(added.size()); }
    bool isNew(Id id) const { return indexOf(id) >= baseCount; }
    uint32_t own(Id id) const { return added.at(indexOf(id) - baseCount); }
};

/// The user's amendments. A changed publication is hidden in the base and stands here, after the base's ids.
struct Overlay {
    std::shared_ptr<const Segment> segment;
    Renumbering<PersonId> people;
    Renumbering<VenueId> venues;
    Renumbering<TermId> terms;
    Lists<PersonId> authors;
    Lists<TermId> titles;
    std::vector<PublicationId> entries;
    std::map<PublicationId, PublicationId> replacements;
    std::map<PublicationId, PublicationId> originals;
    std::map<PersonId, PersonId> mergedPeople;
    std::set<std::string, std::less<>> separateNames;
};

struct Catalog::Layers {
    std::shared_ptr<const Segment> base;
    std::shared_ptr<const Overlay> overlay;
    uint32_t baseSize = 0;
    Selection allVersions;
    Selection works;
    /// Links that differ from the base's: to the version that stands for a publication, or to itself.
    std::map<PublicationId, PublicationId> links;
    std::multimap<PublicationId, PublicationId> linkedFrom; ///< the same the other way round
    std::set<VersionPair> different;

    /// The segment that holds a publication, and its id there.
    std::pair<const Segment*, uint32_t> locate(PublicationId id) const
    {
        return indexOf(id) < baseSize ? std::pair(base.get(), indexOf(id))
                                      : std::pair(overlay->segment.get(), indexOf(id) - baseSize);
    }
};

} // namespace carrel
