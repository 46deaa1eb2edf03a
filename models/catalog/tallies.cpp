#include "models/catalog/tallies.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/segments/segment.h"

#include <map>

namespace carrel {
namespace {

constexpr auto mostFirst = [](const auto& a, const auto& b) {
    return a.count != b.count ? a.count > b.count : a.key < b.key;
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

/// Visits the selected publications that the user added or changed.
template <class Visit>
void forEachAmended(const Catalog& catalog, const Selection& selection, Visit visit)
{
    for (uint32_t index = catalog.base().size(); index < catalog.publicationCount(); ++index)
        if (selection.contains(PublicationId(index)))
            visit(PublicationId(index));
}

/// Keeps the `most` largest tallies that it is given, and knows what a further one must reach.
struct Leaders {
    size_t most;
    uint32_t least = 1;
    std::vector<Tally<PersonId>> tallies;

    void add(Tally<PersonId> tally)
    {
        if (tally.count < least)
            return;
        tallies.push_back(tally);
        if (tallies.size() / 2 >= most) {
            std::ranges::nth_element(tallies, tallies.begin() + std::ptrdiff_t(most - 1), mostFirst);
            tallies.resize(most);
            least = tallies.back().count;
        }
    }
};

void addAuthors(const Catalog& catalog, PublicationId id, std::vector<PersonId>& authors)
{
    const auto own = catalog.authors(id);
    const auto begin = authors.insert(authors.end(), own.begin(), own.end());
    std::sort(begin, authors.end());
    authors.erase(std::unique(begin, authors.end()), authors.end());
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
    const Segment& base = catalog.base();
    std::vector<uint32_t> years(10'000);
    std::vector<uint32_t> kinds(kindCount);
    std::vector<uint32_t> labels(base.labelVenues.size());
    std::vector<uint32_t> venues(catalog.venueCount());
    const auto yearSlot = [&](int year) -> uint32_t& { return years[std::clamp(year, 0, 9'999)]; };
    selection.forEach([&, yearOf = base.years.all(), kindOf = base.kinds.all(),
                       labelOf = base.labels.all()](PublicationId id) {
        if (const uint32_t index = indexOf(id); index < yearOf.size()) {
            ++yearSlot(yearOf[index]);
            ++kinds[size_t(kindOf[index])];
            ++labels[labelOf[index]];
        }
    });
    for (uint32_t label = 0; const VenueId venue : base.labelVenues.all())
        venues[indexOf(venue)] += labels[label++];
    forEachAmended(catalog, selection, [&](PublicationId id) {
        ++yearSlot(catalog.year(id));
        ++kinds[size_t(catalog.kind(id))];
        ++venues[indexOf(catalog.venueOf(id))];
    });
    venues[indexOf(noVenue)] = 0;

    Tallies tallies{nonZero<int>(years), nonZero<Kind>(kinds), nonZero<VenueId>(venues)};
    std::ranges::sort(tallies.kinds, mostFirst);
    std::ranges::sort(tallies.venues, mostFirst);
    return tallies;
}

std::vector<Tally<PersonId>> authorTallies(const Catalog& catalog, const Selection& selection, size_t most,
                                           const Progress& progress)
{
    if (most == 0)
        return {};
    // A few publications are quickest counted through their authors. For many it is quicker to go through the
    // people, because most have too few publications in all to be among the leaders.
    const Segment& base = catalog.base();
    const bool few = selection.count() < 2'000 + base.size() / 200;
    std::vector<PersonId> signatures;
    const auto collect = [&](PublicationId id) { addAuthors(catalog, id, signatures); };
    few ? selection.forEach(collect) : forEachAmended(catalog, selection, collect);
    std::ranges::sort(signatures);

    const auto selected = [&](std::span<const PublicationId> publications) {
        uint32_t count = 0;
        for (const PublicationId id : publications)
            count += selection.contains(id);
        return count;
    };
    std::vector<Leaders> leaders(workerCount(), {most});
    forEachRun(signatures, std::identity(), [&](std::span<const PersonId> run) {
        const uint32_t person = indexOf(run.front());
        leaders[0].add(
            {run.front(),
             uint32_t(run.size()) +
                 (few || person >= base.names.size() ? 0 : selected(base.personPublications[person]))});
    });
    parallelRanges(few ? 0 : base.names.size(), 65'536, [&](size_t begin, size_t end, unsigned worker) {
        progress.check();
        Leaders own = std::move(leaders[worker]);
        const auto starts = base.personPublications.starts.slice(begin, end + 1);
        const auto publications = base.personPublications.joined(begin, end);
        for (size_t at = 0; at < end - begin; ++at) {
            const PersonId person{uint32_t(begin + at)};
            const uint32_t size = starts[at + 1] - starts[at];
            if (size >= own.least && !std::ranges::binary_search(signatures, person))
                own.add({person, selected(publications.subspan(starts[at] - starts[0], size))});
        }
        leaders[worker] = std::move(own);
    });

    std::vector<Tally<PersonId>> all;
    for (const Leaders& some : leaders)
        all.insert(all.end(), some.tallies.begin(), some.tallies.end());
    parallelSort(all, mostFirst, progress);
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
    const Segment& base = catalog.base();
    const auto [first, last] = base.labelsOf(venue);
    const auto years = base.years.all();
    for (const PublicationId id : base.labelPublications.joined(first, last))
        if (selection.contains(id))
            count(activity, years[indexOf(id)]);
    forEachAmended(catalog, selection, [&](PublicationId id) {
        if (catalog.venueOf(id) == venue)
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
