#include "models/catalog/ordering.h"

#include "models/base/text.h"
#include "models/catalog/segments/stack.h"
#include "models/catalog/segments/venues.h"

namespace carrel {
namespace {

using Ids = std::vector<PublicationId>;

/// Text that sorts as its publication should, for a field that has no column.
std::string sortTextOf(const Catalog& catalog, SortField field, PublicationId id)
{
    if (field == SortField::Type)
        return std::string(kindName(catalog.kind(id)));
    const Record record = catalog.record(id);
    if (field == SortField::Doi)
        return asciiLower(record.doi);
    if (field == SortField::Key)
        return record.key;
    if (record.pages.empty())
        return {};
    return sortText(uint32_t(std::strtoul(record.pages.c_str(), nullptr, 10))) + record.pages;
}

Ids listed(const Stack& stack, const Selection& selection)
{
    Ids ids;
    ids.reserve(selection.count());
    const auto add = [&](PublicationId id) { ids.push_back(id); };
    uint32_t done = 0;
    for (const PublicationId id : stack.smallOnesInOrder()) {
        if (!selection.contains(id))
            continue;
        selection.forEach(add, done, stack.placeOf(id));
        done = std::max(done, stack.placeOf(id));
        add(id);
    }
    selection.forEach(add, done, stack.large().size());
    return ids;
}

/// Both are sorted, and `few` is much the shorter.
template <class Id, class IsBefore>
std::vector<Id> interleaved(const std::vector<Id>& many, const std::vector<Id>& few, IsBefore isBefore)
{
    std::vector<Id> all;
    all.reserve(many.size() + few.size());
    auto rest = many.begin();
    for (const Id id : few) {
        const auto place = std::upper_bound(rest, many.end(), id, isBefore);
        all.insert(all.end(), rest, place);
        all.push_back(id);
        rest = place;
    }
    all.insert(all.end(), rest, many.end());
    return all;
}

Ids inTitleOrder(const Stack& stack, const Selection& selection)
{
    Ids all;
    for (const auto& segment : std::views::reverse(stack.segments())) {
        Ids ofSegment;
        for (const PublicationId own : segment->titleOrder.all())
            if (selection.contains(segment->idOf(own)))
                ofSegment.push_back(segment->idOf(own));
        all = interleaved(ofSegment, all, std::bind_front(&Stack::hasTitleBefore, &stack));
    }
    return all;
}

/// Sorts by the name of a person or venue that each publication has. Those that have none come last, and
/// those that tie stay as they are.
template <class Id, class KeyOf>
void sortByName(Ids& ids, const Catalog& catalog, KeyOf keyOf, const Progress& progress)
{
    // The ids of the large segment are in order already. Each later one gets a rank between two of them.
    const uint32_t ofLarge = catalog.stack().large().countOf<Id>();
    std::vector<Id> later;
    for (const PublicationId id : ids)
        if (const std::optional<Id> key = keyOf(id); key && indexOf(*key) >= ofLarge)
            later.push_back(*key);
    sortAndDropRepeats(later);
    const auto isBefore = [&](Id one, Id other) { return isNamedBefore(catalog, one, other); };
    std::ranges::sort(later, isBefore);
    std::vector<uint32_t> ranks;
    if (!later.empty()) {
        std::vector<Id> earlier(ofLarge);
        std::ranges::transform(firstNumbers(ofLarge), earlier.begin(),
                               [](uint32_t index) { return Id(index); });
        ranks.resize(catalog.stack().top().countOf<Id>());
        for (uint32_t rank = 0; const Id key : interleaved(earlier, later, isBefore))
            ranks[indexOf(key)] = rank++;
    }

    std::vector<uint64_t> rankAndPlace(ids.size());
    for (uint32_t place = 0; place < ids.size(); ++place) {
        uint32_t rank = UINT32_MAX;
        if (const std::optional<Id> key = keyOf(ids[place]))
            rank = later.empty() ? indexOf(*key) : ranks[indexOf(*key)];
        rankAndPlace[place] = uint64_t(rank) << 32 | place;
    }
    parallelSort(rankAndPlace, std::less(), progress);
    const Ids unsorted = ids;
    std::ranges::transform(rankAndPlace, ids.begin(),
                           [&](uint64_t entry) { return unsorted[uint32_t(entry)]; });
}

} // namespace

std::vector<PublicationId> ordered(const Catalog& catalog, const Selection& selection, SortField field,
                                   const Progress& progress)
{
    if (field == SortField::Title)
        return inTitleOrder(catalog.stack(), selection);
    Ids ids = listed(catalog.stack(), selection);
    if (field == SortField::Author) {
        const auto firstAuthor = [&](PublicationId id) {
            const std::span<const PersonId> authors = catalog.authors(id);
            return authors.empty() ? std::nullopt : std::optional(authors.front());
        };
        sortByName<PersonId>(ids, catalog, firstAuthor, progress);
    } else if (field == SortField::Venue) {
        const auto venue = [&](PublicationId id) {
            return catalog.venueOf(id) == noVenue ? std::nullopt : std::optional(catalog.venueOf(id));
        };
        sortByName<VenueId>(ids, catalog, venue, progress);
    } else if (field != SortField::Year) {
        sortByText(ids, [&](PublicationId id) { return sortTextOf(catalog, field, id); }, progress);
    }
    return ids;
}

bool isListedBefore(const Catalog& catalog, PublicationId one, PublicationId other)
{
    return catalog.stack().isListedBefore(one, other);
}

std::vector<PublicationId> inListingOrder(const Catalog& catalog, std::vector<PublicationId> ids)
{
    const auto isBefore = std::bind_front(&Stack::isListedBefore, &catalog.stack());
    if (!std::ranges::is_sorted(ids, isBefore))
        std::ranges::sort(ids, isBefore);
    return ids;
}

bool isNamedBefore(const Catalog& catalog, PersonId one, PersonId other)
{
    const auto [ours, ourNumber] = catalog.stack().introducer(one);
    const auto [theirs, theirNumber] = catalog.stack().introducer(other);
    if (&ours == &theirs)
        return one < other;
    if (const auto order = compareWords(ours.nameWords, ourNumber, theirs.nameWords, theirNumber); order != 0)
        return order < 0;
    const auto orderOf = [](const Segment& segment, uint32_t own) {
        const Spelling first = segment.spellings(own).front();
        return std::tuple(first.name, first.id, first.orcid);
    };
    return orderOf(ours, ourNumber) < orderOf(theirs, theirNumber);
}

bool isNamedBefore(const Catalog& catalog, VenueId one, VenueId other)
{
    if (&catalog.stack().introducer(one).segment == &catalog.stack().introducer(other).segment)
        return one < other;
    return orderOfVenue(catalog.venue(one)) < orderOfVenue(catalog.venue(other));
}

std::string sortText(uint32_t number)
{
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

} // namespace carrel
