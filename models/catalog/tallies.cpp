#include "models/catalog/tallies.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/catalog/segments/stack.h"

namespace carrel {
namespace {

/// Orders tallies by their counts, and then by name.
struct MostFirst {
    const Catalog& catalog;

    template <class Key>
    bool operator()(const Tally<Key>& one, const Tally<Key>& other) const
    {
        if (one.count != other.count)
            return one.count > other.count;
        if constexpr (std::is_same_v<Key, Kind>)
            return one.key < other.key;
        else
            return isNamedBefore(catalog, one.key, other.key);
    }
};

template <class Key>
std::vector<Tally<Key>> nonZero(std::span<const uint32_t> counts)
{
    std::vector<Tally<Key>> tallies;
    for (size_t index = 0; index < counts.size(); ++index)
        if (counts[index] > 0)
            tallies.push_back({Key(index), counts[index]});
    return tallies;
}

/// Keeps the `most` largest tallies that it is given, and knows what a further one must reach.
struct Leaders {
    size_t most;
    uint32_t least = 1;
    std::vector<Tally<PersonId>> tallies;

    void add(Tally<PersonId> tally, const Catalog& catalog)
    {
        if (tally.count < least)
            return;
        tallies.push_back(tally);
        if (tallies.size() / 2 >= most) {
            std::ranges::nth_element(tallies, tallies.begin() + std::ptrdiff_t(most - 1), MostFirst{catalog});
            tallies.resize(most);
            least = tallies.back().count;
        }
    }
};

using PersonCounts = tsl::robin_map<PersonId, uint32_t>;

/// Counts the selected publications from the id `first` on, through their authors.
PersonCounts countAuthors(const Catalog& catalog, const Selection& selection, uint32_t first)
{
    PersonCounts counts(4 * selection.count(first));
    std::vector<PersonId> distinct;
    const auto countAuthorsOf = [&](PublicationId id) {
        const std::span<const PersonId> authors = catalog.authors(id);
        distinct.assign(authors.begin(), authors.end());
        sortAndDropRepeats(distinct);
        for (const PersonId author : distinct)
            ++counts[author];
    };
    selection.forEach(countAuthorsOf, first);
    return counts;
}

uint32_t countSelected(std::span<const PublicationId> publications, const Selection& selection)
{
    uint32_t count = 0;
    for (const PublicationId id : publications)
        count += selection.contains(id) ? 1 : 0;
    return count;
}

/// Goes through the people of the large segment, most of whom have too few publications in all to be among
/// the leaders. `elsewhere` has what the small segments add.
std::vector<Leaders> leadersAmongAll(const Catalog& catalog, const Selection& selection,
                                     const PersonCounts& elsewhere, size_t most, const Progress& progress)
{
    const Segment& large = catalog.stack().large();
    std::vector<Leaders> leaders(workerCount(), {most});
    parallelRanges(large.names.size(), 65'536, [&](size_t begin, size_t end, unsigned worker) {
        progress.check();
        Leaders own = std::move(leaders[worker]);
        const auto starts = large.personPublications.starts.slice(begin, end + 1);
        const auto publications = large.personPublications.joined(begin, end);
        for (size_t at = 0; at < end - begin; ++at) {
            const PersonId person{uint32_t(begin + at)};
            const uint32_t size = starts[at + 1] - starts[at];
            if (size >= own.least && !elsewhere.contains(person))
                own.add(
                    {person, countSelected(publications.subspan(starts[at] - starts[0], size), selection)},
                    catalog);
        }
        leaders[worker] = std::move(own);
    });
    Leaders& first = leaders.front();
    for (const auto& [person, count] : elsewhere)
        if (count + large.frequency(person) >= first.least)
            first.add({person, count + countSelected(large.publicationsOf(person), selection)}, catalog);
    return leaders;
}

void count(Activity& activity, int year)
{
    ++activity.publications;
    if (year != 0)
        activity.firstYear = activity.firstYear == 0 ? year : std::min(activity.firstYear, year);
    activity.lastYear = std::max(activity.lastYear, year);
}

} // namespace

Tallies talliesOf(const Catalog& catalog, const Selection& selection)
{
    constexpr int lastYear = 9'999;
    std::vector<uint32_t> years(lastYear + 1);
    std::vector<uint32_t> kinds(kindCount);
    std::vector<uint32_t> venues(catalog.venueCount());
    for (const auto& segment : catalog.stack().segments()) {
        const uint32_t first = segment->header().firstPublication;
        std::vector<uint32_t> labels(segment->labelVenues.size());
        const auto countOne = [&, yearOf = segment->years.all(), kindOf = segment->kinds.all(),
                               labelOf = segment->labels.all()](PublicationId id) {
            const uint32_t own = indexOf(id) - first;
            ++years[std::clamp<int>(yearOf[own], 0, lastYear)];
            ++kinds[size_t(kindOf[own])];
            ++labels[labelOf[own]];
        };
        selection.forEach(countOne, first, first + segment->size());
        const std::span<const VenueId> labelVenues = segment->labelVenues.all();
        for (size_t label = 0; label < labels.size(); ++label)
            if (labels[label] > 0)
                venues[indexOf(segment->idOf(labelVenues[label]))] += labels[label];
    }
    venues[indexOf(noVenue)] = 0;

    Tallies tallies{nonZero<int>(years), nonZero<Kind>(kinds), nonZero<VenueId>(venues)};
    std::ranges::sort(tallies.kinds, MostFirst{catalog});
    std::ranges::sort(tallies.venues, MostFirst{catalog});
    return tallies;
}

std::vector<Tally<PersonId>> authorTallies(const Catalog& catalog, const Selection& selection, size_t most,
                                           const Progress& progress)
{
    if (most == 0)
        return {};
    // A few publications are quickest counted through their authors, and many through the people.
    const uint32_t largeSize = catalog.stack().large().size();
    const bool areFew = selection.count() < 2'000 + largeSize / 200;
    std::vector<Leaders> leaders{{most}};
    if (areFew) {
        for (const auto& [person, count] : countAuthors(catalog, selection, 0))
            leaders.front().add({person, count}, catalog);
    } else {
        leaders =
            leadersAmongAll(catalog, selection, countAuthors(catalog, selection, largeSize), most, progress);
    }

    std::vector<Tally<PersonId>> all;
    for (const Leaders& some : leaders)
        all.insert(all.end(), some.tallies.begin(), some.tallies.end());
    parallelSort(all, MostFirst{catalog}, progress);
    all.resize(std::min(all.size(), most));
    return all;
}

QString Activity::years() const
{
    return lastYear == 0 ? QString() : periodText(firstYear, lastYear);
}

Activity activityOf(const Catalog& catalog, const Selection& selection, PersonId person)
{
    Activity activity;
    std::vector<PersonId> team;
    for (const PublicationId id : catalog.publicationsOf(person)) {
        if (selection.contains(id)) {
            count(activity, catalog.year(id));
            std::ranges::remove_copy(catalog.authors(id), std::back_inserter(team), person);
        }
    }
    std::ranges::sort(team);
    activity.coauthors = uint32_t(std::unique(team.begin(), team.end()) - team.begin());
    return activity;
}

Activity activityOf(const Catalog& catalog, const Selection& selection, VenueId venue)
{
    Activity activity;
    catalog.stack().forEachPublication(venue, [&](PublicationId id) {
        if (selection.contains(id))
            count(activity, catalog.year(id));
    });
    return activity;
}

QString venueKindLabel(VenueKind kind)
{
    switch (kind) {
    case VenueKind::Conference: return Tr::tr("Conference");
    case VenueKind::Journal: return Tr::tr("Journal");
    case VenueKind::Repository: return Tr::tr("Repository");
    case VenueKind::Book: return Tr::tr("Book");
    case VenueKind::Other: break;
    }
    return Tr::tr("Other");
}

} // namespace carrel
