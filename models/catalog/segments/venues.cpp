#include "models/catalog/segments/venues.h"

#include "models/base/text.h"
#include "models/record/venue_table.h"

#include <map>

namespace carrel {
namespace {

/// A mention with what the venue table adds.
struct Place {
    VenueMention mention;
    uint32_t venue = 0;
};

std::vector<Place> placesOf(const Digests& digests)
{
    std::vector<Place> places;
    TextMap<std::string_view, std::string_view> keysByName; // empty for a name that two streams use
    for (const std::string_view text : digests.venues.texts()) {
        const VenueMention& mention = places.emplace_back(Place{VenueMention::from(text)}).mention;
        for (const std::string_view name : {mention.name, mention.title})
            if (!mention.key.empty() && !name.empty())
                if (const auto entry = keysByName.try_emplace(name, mention.key).first;
                    entry->second != mention.key)
                    entry.value() = {};
    }

    TextMap<std::string, uint32_t> numbers{{"", 0}};
    for (auto& [mention, venue] : places) {
        for (const std::string_view name : {mention.name, mention.title, mention.bookTitle}) {
            if (!mention.key.empty() || name.empty())
                continue;
            if (const auto found = keysByName.find(name); found != keysByName.end() && !found->second.empty())
                mention.key = found->second;
            else if (const KnownVenue* known = knownVenueNamed(name))
                mention.key = known->key;
        }
        if (const KnownVenue* known = knownVenue(mention.key, mention.year)) {
            mention.name = mention.name.empty() ? known->name : mention.name;
            mention.title = mention.title.empty() ? known->title : mention.title;
        }
        if (mention.name.empty() && mention.key.empty())
            mention.name = mention.title.empty() ? mention.bookTitle : mention.title;
        std::string identity = mention.key.empty() ? fold(mention.name) : std::string(mention.key);
        venue = numbers.try_emplace(std::move(identity), numbers.size()).first->second;
    }
    return places;
}

/// What the publications of one venue say about it.
struct Candidate {
    std::string_view key;
    std::map<std::string_view, size_t> names;
    std::map<std::string_view, size_t> titles;
    std::map<Kind, size_t> kinds;
    int lastYear = 0;

    Venue chosen() const
    {
        const auto commonest = [](const auto& counts) {
            using Entry = std::remove_cvref_t<decltype(*counts.begin())>;
            return counts.empty() ? typename Entry::first_type()
                                  : std::ranges::max_element(counts, {}, &Entry::second)->first;
        };
        Venue venue{key, commonest(names), commonest(titles)};
        // The table tells "IPDPS" from the more frequent "IPDPS Workshops", and a series' name today.
        const KnownVenue* known = knownVenue(key, lastYear);
        if (known && std::ranges::any_of(names, [&](const auto& name) {
                return name.first.find(known->name) != std::string::npos;
            })) {
            venue.name = known->name;
            venue.title = titles.contains(known->title) ? known->title : venue.title;
        }
        venue.name = venue.name.empty() ? venue.title : venue.name;
        const Kind kind = commonest(kinds);
        venue.kind =
            key == "journals/corr" || (key.empty() && kind == Kind::Preprint)        ? VenueKind::Repository
            : key.starts_with("journals/") || (key.empty() && kind == Kind::Article) ? VenueKind::Journal
            : key.starts_with("conf/") || kind == Kind::Inproceedings || kind == Kind::Proceedings
                ? VenueKind::Conference
            : kind == Kind::Incollection || kind == Kind::Reference || kind == Kind::Book ? VenueKind::Book
                                                                                          : VenueKind::Other;
        return venue;
    }
};

std::vector<Venue> nameVenues(std::span<const Place> places, std::span<const size_t> uses)
{
    std::vector<Candidate> candidates(1);
    for (size_t index = 0; index < places.size(); ++index) {
        const auto& [mention, venue] = places[index];
        candidates.resize(std::max<size_t>(candidates.size(), venue + 1));
        if (uses[index] == 0 || venue == 0)
            continue;
        Candidate& candidate = candidates[venue];
        candidate.key = mention.key;
        if (!mention.name.empty())
            candidate.names[mention.name] += uses[index];
        if (!mention.title.empty() || (mention.name.empty() && !mention.bookTitle.empty()))
            candidate.titles[mention.title.empty() ? mention.bookTitle : mention.title] += uses[index];
        candidate.kinds[mention.kind] += uses[index];
        candidate.lastYear = std::max(candidate.lastYear, mention.year);
    }
    std::vector<Venue> venues(candidates.size());
    std::ranges::transform(candidates, venues.begin(), &Candidate::chosen);
    return venues;
}

/// Writes the venues that have a name, in its order, and gives the id of each.
std::vector<VenueId> writeVenues(std::span<const Venue> venues, Tables& tables)
{
    std::map<std::tuple<std::string, std::string_view, std::string_view>, size_t> order{{{}, 0}};
    for (size_t number = 0; number < venues.size(); ++number)
        if (const Venue& venue = venues[number]; !venue.name.empty())
            order.emplace(std::tuple(fold(venue.name), venue.name, venue.key), number);
    std::vector<VenueId> ids(venues.size(), noVenue);
    for (const auto& [sortKey, number] : order) {
        ids[number] = VenueId(tables.venueKinds.size());
        std::string texts;
        joinTexts(texts, {venues[number].key, venues[number].name, venues[number].title});
        tables.venueTexts.add(texts);
        tables.venueKinds.push_back(venues[number].kind);
    }
    return ids;
}

} // namespace

void buildVenues(const Digests& digests, Tables& tables, const Progress& progress)
{
    const std::vector<Place> places = placesOf(digests);
    std::vector<size_t> uses(places.size());
    for (const uint32_t mention : tables.labels)
        ++uses[mention];
    const std::vector<Venue> venues = nameVenues(places, uses);
    const std::vector<VenueId> ids = writeVenues(venues, tables);

    std::map<std::tuple<VenueId, std::string_view, std::string_view>, std::vector<uint32_t>> labels;
    for (uint32_t index = 0; index < places.size(); ++index) {
        const auto& [mention, number] = places[index];
        const Venue& venue = venues[number];
        if (uses[index] > 0)
            labels[{ids[number], mention.name.empty() ? venue.name : mention.name,
                    mention.title.empty() && venue.title != venue.name ? venue.title : mention.title}]
                .push_back(index);
    }
    std::vector<uint32_t> labelOfPlace(places.size());
    for (const auto& [label, indices] : labels) {
        for (const uint32_t index : indices)
            labelOfPlace[index] = uint32_t(tables.labelVenues.size());
        std::string texts;
        joinTexts(texts, {std::get<1>(label), std::get<2>(label)});
        tables.labelTexts.add(texts);
        tables.labelVenues.push_back(std::get<0>(label));
    }
    for (uint32_t& label : tables.labels)
        label = labelOfPlace[label];
    tables.labelPublications =
        inverted<PublicationId>(tables.labels.size(), labels.size(),
                                [&](uint32_t publication) { return std::array{tables.labels[publication]}; });

    const auto names = [&](size_t label, const auto& add) {
        std::string_view own = tables.labelTexts.text(label);
        std::string_view venue = tables.venueTexts.text(indexOf(tables.labelVenues[label]));
        takeText(venue);
        add(takeText(own));
        add(takeText(venue));
    };
    const auto titles = [&](size_t label, const auto& add) {
        std::string_view own = tables.labelTexts.text(label);
        takeText(own);
        add(takeText(own));
    };
    addPostings(tables.labelNameWords = termsAndDocuments(labels.size(), names, progress));
    addPostings(tables.labelTitleWords = termsAndDocuments(labels.size(), titles, progress));
}

} // namespace carrel
