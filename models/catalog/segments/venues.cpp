#include "models/catalog/segments/venues.h"

#include "models/base/text.h"

#include <map>

namespace carrel {
namespace {

/// Gives the places in the plan of the venues that it writes.
std::vector<uint32_t> writeVenueNames(const VenuePlan& plan, std::span<const uint32_t> inUse, Tables& tables)
{
    std::vector<uint32_t> places{0};
    for (const uint32_t mention : inUse)
        places.push_back(plan.labels[mention].venue);
    sortAndDropRepeats(places);
    std::map<decltype(orderOfVenue({})), uint32_t> byName;
    for (const uint32_t place : places)
        byName.emplace(orderOfVenue(plan.venues[place]), place);

    places.clear();
    for (const auto& [order, place] : byName) {
        const Venue& venue = plan.venues[place];
        std::string texts;
        joinTexts(texts, {venue.key, venue.name, venue.title});
        tables.venueTexts.add(texts);
        tables.venueKinds.push_back(venue.kind);
        places.push_back(place);
    }
    return places;
}

/// Labels are in the order of their venues. Gives the label of each mention, or `nobody`.
std::vector<uint32_t> writeLabels(const VenuePlan& plan, std::span<const uint32_t> inUse,
                                  std::span<const uint32_t> venuePlaces, Tables& tables)
{
    std::vector<VenueId> venueAt(plan.venues.size());
    for (uint32_t venue = 0; venue < venuePlaces.size(); ++venue)
        venueAt[venuePlaces[venue]] = VenueId(venue);
    const auto orderOf = [&](uint32_t mention) {
        const Label& label = plan.labels[mention];
        return std::tuple(venueAt[label.venue], label.name, label.title, label.key, label.hasOwnKey);
    };
    std::vector<uint32_t> sorted(inUse.begin(), inUse.end());
    std::ranges::sort(sorted, {}, orderOf);

    std::vector<uint32_t> labels(plan.labels.size(), nobody);
    forEachRun(sorted, orderOf, [&](std::span<const uint32_t> mentions) {
        for (const uint32_t mention : mentions)
            labels[mention] = uint32_t(tables.labelVenues.size());
        const Label& label = plan.labels[mentions.front()];
        std::string texts;
        joinTexts(texts, {label.name, label.title});
        tables.labelTexts.add(texts);
        tables.labelVenues.push_back(venueAt[label.venue]);
    });
    return labels;
}

void indexLabels(Tables& tables, const Progress& progress)
{
    const size_t count = tables.labelVenues.size();
    tables.labelPublications =
        inverted<PublicationId>(tables.labels.size(), count,
                                [&](uint32_t publication) { return std::array{tables.labels[publication]}; });

    const auto ownNameAndVenueName = [&](size_t label, const auto& add) {
        std::string_view own = tables.labelTexts.text(label);
        std::string_view venue = tables.venueTexts.text(indexOf(tables.labelVenues[label]));
        takeText(venue); // its key
        add(takeText(own));
        add(takeText(venue));
    };
    tables.labelNameWords = termsAndDocuments(count, ownNameAndVenueName, progress);
    addPostings(tables.labelNameWords);

    const auto title = [&](size_t label, const auto& add) {
        std::string_view own = tables.labelTexts.text(label);
        takeText(own); // its name
        add(takeText(own));
    };
    tables.labelTitleWords = termsAndDocuments(count, title, progress);
    addPostings(tables.labelTitleWords);
}

} // namespace

std::vector<uint32_t> writeVenues(std::span<const Mention> mentions, const VenuePlan& plan,
                                  std::span<const uint32_t> kept, std::span<const uint32_t> byPublication,
                                  Tables& tables, const Progress& progress)
{
    std::vector<uint32_t> inUse;
    std::ranges::copy_if(kept, std::back_inserter(inUse),
                         [&](uint32_t mention) { return mentions[mention].uses > 0; });
    std::vector<uint32_t> venuePlaces = writeVenueNames(plan, inUse, tables);
    const std::vector<uint32_t> labels = writeLabels(plan, inUse, venuePlaces, tables);

    std::vector<KeyAndTarget> keys;
    for (const uint32_t mention : kept) {
        for (const uint64_t key : keysOfMention(mentions[mention].text))
            keys.emplace_back(key, tables.mentionUses.size());
        tables.mentionTexts.add(mentions[mention].text);
        tables.mentionUses.push_back({mentions[mention].uses, mentions[mention].votes, labels[mention]});
    }
    tables.mentionKeys = keyIndexOf(keys);

    tables.labels.reserve(byPublication.size());
    for (const uint32_t mention : byPublication)
        tables.labels.push_back(labels[mention]);
    indexLabels(tables, progress);
    return venuePlaces;
}

void buildVenues(const Interner& interned, std::span<const uint32_t> byPublication, Tables& tables,
                 const Progress& progress)
{
    std::vector<Mention> mentions;
    for (const std::string_view text : interned.texts())
        mentions.push_back({text});
    for (const uint32_t mention : byPublication)
        mentions[mention].votes = ++mentions[mention].uses;
    std::vector<uint32_t> inUse = firstNumbers(mentions.size());
    std::erase_if(inUse, [&](uint32_t mention) { return mentions[mention].uses == 0; });
    writeVenues(mentions, planVenues(mentions), inUse, byPublication, tables, progress);
}

std::tuple<std::string, std::string_view, std::string_view> orderOfVenue(const Venue& venue)
{
    return {fold(venue.name), venue.name, venue.key};
}

} // namespace carrel
