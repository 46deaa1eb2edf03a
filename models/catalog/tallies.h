// Counts a selection by year, type, venue and author. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

template <class Key>
struct Tally {
    Key key{};
    uint32_t count = 0;
    bool operator==(const Tally&) const = default;
};

struct Tallies {
    std::vector<Tally<int>> years; ///< rising; the undated count as year 0
    // Most first, then by name.
    std::vector<Tally<Kind>> kinds;
    std::vector<Tally<VenueId>> venues; ///< without `noVenue`
};
Tallies talliesOf(const Catalog& catalog, const Selection& selection);

/// The `most` authors with the most publications in the selection, most first.
std::vector<Tally<PersonId>> authorTallies(const Catalog& catalog, const Selection& selection,
                                           size_t most = SIZE_MAX, const Progress& progress = {});

/// What an author or a venue has in a selection.
struct Activity {
    uint32_t publications = 0;
    int firstYear = 0;
    int lastYear = 0;
    uint32_t coauthors = 0; ///< of an author

    /// "2016–2021", "2020", or empty.
    QString years() const;
};
Activity activityOf(const Catalog& catalog, const Selection& selection, PersonId person);
Activity activityOf(const Catalog& catalog, const Selection& selection, VenueId venue);

QString venueKindLabel(VenueKind kind);

} // namespace carrel
