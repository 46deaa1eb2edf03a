#include "models/catalog/segments/segment.h"

#include "models/base/text.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"

#include <charconv>
#include <ranges>

namespace carrel {

Segment::Segment(const std::shared_ptr<const Pack>& pack, RecordShelf shelf) : m_shelf(std::move(shelf))
{
    size_t section = 0;
    eachArray([&]<class T>(Column<T>& column) { column = {*pack, section++}; });
    m_shelf.add(RecordPack(pack));
}

std::shared_ptr<const Segment> Segment::inMemory(RecordShelf shelf, Merging merging, const Progress& progress)
{
    std::string bytes;
    buildCatalog(shelf, merging, [&](std::string_view more) { bytes += more; }, progress);
    return std::make_shared<Segment>(Pack::of(std::move(bytes)), std::move(shelf));
}

Record Segment::record(uint32_t publication) const
{
    Record record = decodeRecord(bytes(publication));
    const uint32_t label = labels[publication];
    std::string_view texts = labelTexts.text(label);
    if (const std::string_view name = takeText(texts); !name.empty()) {
        record.venue = name;
        record.venueTitle = takeText(texts);
        record.venueKey = venue(indexOf(labelVenues[label])).key;
    }
    return record;
}

Person Segment::person(uint32_t index) const
{
    std::string_view texts = personTexts.text(index);
    Person person{names.text(index), takeText(texts), takeText(texts), {}, takeText(texts)};
    while (!texts.empty())
        person.otherNames.push_back(takeText(texts));
    return person;
}

Venue Segment::venue(uint32_t index) const
{
    std::string_view texts = venueTexts.text(index);
    return {takeText(texts), takeText(texts), takeText(texts), venueKinds[index]};
}

std::vector<uint32_t> Segment::peopleNamed(std::string_view name) const
{
    const Phrase phrase = Phrase::of(name);
    std::vector<uint32_t> room;
    std::span<const uint32_t> candidates = documentsWith(nameWords, phrase, room);
    if (phrase.words.empty()) { // names with no letters sort first
        while (room.size() < names.size() && fold(names.text(room.size())).empty())
            room.push_back(uint32_t(room.size()));
        candidates = room;
    }
    std::vector<uint32_t> found;
    for (const uint32_t index : candidates)
        if (names.text(index) == name || std::ranges::count(person(index).otherNames, name) > 0)
            found.push_back(index);
    return found;
}

std::span<const Alias> Segment::aliasesWith(uint64_t hash) const
{
    const auto places = std::views::iota(size_t(0), aliases.size());
    const size_t begin =
        std::ranges::lower_bound(places, hash, {}, [&](size_t place) { return aliases[place].hash; }) -
        places.begin();
    size_t end = begin;
    while (end < aliases.size() && aliases[end].hash == hash)
        ++end;
    return aliases.slice(begin, end);
}

std::vector<uint32_t> Segment::find(std::string_view alias) const
{
    const std::string_view scheme = alias.substr(0, alias.find(':'));
    const std::string_view value = alias.substr(std::min(scheme.size() + 1, alias.size()));
    uint64_t hash = 0;
    if (scheme == "work")
        std::from_chars(value.data(), value.data() + value.size(), hash, 16);
    for (const auto& [name, number] : {std::pair{"dblp", Scheme::Key},
                                       {"doi", Scheme::Doi},
                                       {"arxiv", Scheme::Arxiv},
                                       {"cite", Scheme::CitationKey}})
        if (scheme == name)
            hash = identifierHash(number, value);

    const auto hasVenue = [&](uint32_t publication) {
        const auto names = [&](const Record& one) {
            return alias.starts_with(workAlias(hash, venueAsWritten(one))) ||
                   (!one.venueTitle.empty() && alias.starts_with(workAlias(hash, one.venueTitle))) ||
                   (!one.bookTitle.empty() && alias.starts_with(workAlias(hash, one.bookTitle)));
        };
        return names(record(publication)) || std::ranges::any_of(records[publication], [&](uint32_t one) {
                   return names(decodeRecord(m_shelf.bytes(one)));
               });
    };
    std::vector<uint32_t> found;
    for (const Alias& one : aliasesWith(hash))
        found.push_back(one.target);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    if (scheme != "work")
        return found;
    std::erase_if(found, std::not_fn(hasVenue));
    const auto isExact = [&](uint32_t publication) { return aliasesOf(record(publication)).back() == alias; };
    if (found.size() > 1 && std::ranges::any_of(found, isExact))
        std::erase_if(found, std::not_fn(isExact));
    return found;
}

void Segment::match(SearchField field, const Phrase& phrase, uint32_t offset, Selection& selection) const
{
    std::vector<uint32_t> room;
    const auto insert = [&](auto publication) {
        selection.insert(PublicationId(uint32_t(publication) + offset));
    };
    const auto through = [&](const TextIndex& index, const Lists<PublicationId, Column>& publications) {
        for (const uint32_t document : documentsWith(index, phrase, room))
            std::ranges::for_each(publications[document], insert);
    };
    switch (field) {
    case SearchField::Title: std::ranges::for_each(documentsWith(titles, phrase, room), insert); break;
    case SearchField::Author: through(nameWords, personPublications); break;
    case SearchField::Venue: through(labelNameWords, labelPublications); break;
    case SearchField::VenueTitle: through(labelTitleWords, labelPublications); break;
    case SearchField::Abstract:
        for (const uint32_t document : documentsWith(abstracts, phrase, room))
            insert(withAbstract[document]);
    }
}

std::pair<uint32_t, uint32_t> Segment::labelsOf(VenueId venue) const
{
    const auto venues = labelVenues.all();
    const auto found = std::ranges::equal_range(venues, venue);
    return {found.begin() - venues.begin(), found.end() - venues.begin()};
}

std::pair<uint32_t, uint32_t> Segment::ofYears(int first, int last) const
{
    const auto ids = std::views::iota(uint32_t(0), size());
    const auto laterThan = [&](int year) {
        return uint32_t(std::ranges::partition_point(ids, [&](uint32_t id) { return years[id] > year; }) -
                        ids.begin());
    };
    return {laterThan(last), laterThan(first - 1)};
}

} // namespace carrel
