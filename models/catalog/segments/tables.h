// The arrays of a catalog. Publications are numbered newest first and then by title; people and venues by
// name.
#pragma once

#include "models/catalog/segments/aliases.h"
#include "models/catalog/segments/text_index.h"

namespace carrel {

/// Raise this with any change to the arrays or to how they are derived: catalogs are then rebuilt.
constexpr int catalogVersion = 4;

struct VersionLink {
    PublicationId from;
    PublicationId to;
    auto operator<=>(const VersionLink&) const = default;
};

template <template <class> class Array>
struct TablesOf {
    /// The records that merging made. They come first, where a RecordPack looks for them.
    Lists<char, Array, uint64_t> mergedRecords;

    // By publication
    Lists<uint32_t, Array> records; ///< on the shelf: first the one to show, then the others merged into it
    Array<int16_t> years;
    Array<Kind> kinds;
    Array<uint32_t> labels;
    Lists<PersonId, Array> authors;
    TextIndexOf<Array> titles;

    // By person
    Lists<char, Array> names;
    Lists<char, Array> personTexts; ///< id, ORCID, joined name, other names
    Lists<PublicationId, Array> personPublications;
    TextIndexOf<Array> nameWords;

    // By label: one way in which publications name a venue, such as "IPDPS Workshops"
    Lists<char, Array> labelTexts; ///< name, title
    Array<VenueId> labelVenues;
    Lists<PublicationId, Array> labelPublications;
    TextIndexOf<Array> labelNameWords;
    TextIndexOf<Array> labelTitleWords;

    // By venue
    Lists<char, Array> venueTexts; ///< key, name, title
    Array<VenueKind> venueKinds;

    Array<PublicationId> beyondDblp; ///< see `Catalog::beyondDblp`; in order
    Array<PublicationId> withAbstract;
    TextIndexOf<Array> abstracts; ///< by place in `withAbstract`

    Array<Alias> aliases; ///< by hash
    Array<PublicationId> titleOrder;
    Array<VersionLink> published;  ///< from preprints, in order
    Array<VersionLink> preprints;  ///< the same links the other way round
    Array<PublicationId> retitled; ///< the preprints among them that were published under another title

    void eachArray(auto visit)
    {
        eachEarlyArray(visit);
        eachLateArray(visit);
    }
    /// Those that do not depend on who the authors are, and so can be written while that is worked out.
    void eachEarlyArray(auto visit)
    {
        eachArrayOf(visit, mergedRecords, records, years, kinds, labels, titles, labelTexts, labelVenues,
                    labelPublications, labelNameWords, labelTitleWords, venueTexts, venueKinds, withAbstract,
                    abstracts, beyondDblp, aliases, titleOrder);
    }
    void eachLateArray(auto visit)
    {
        eachArrayOf(visit, authors, names, personTexts, personPublications, nameWords, published, preprints,
                    retitled);
    }

private:
    static void eachArrayOf(auto visit, auto&... parts)
    {
        const auto each = [&](auto& part) {
            if constexpr (requires { part.eachArray(visit); })
                part.eachArray(visit);
            else
                visit(part);
        };
        (each(parts), ...);
    }
};
using Tables = TablesOf<Vector>;

} // namespace carrel
