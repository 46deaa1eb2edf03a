#include "models/session/activity_models.h"

#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/catalog/tallies.h"

#include <QLocale>

namespace carrel {
namespace {

/// The ids of `tallies` in the order of `textOf`. If that is null they keep theirs, which is by count.
template <class Id>
RowIds idsByText(const std::vector<Tally<Id>>& tallies, const std::function<std::string(Id)>& textOf,
                 const Progress& progress)
{
    std::vector<uint32_t> ids(tallies.size());
    std::ranges::transform(tallies, ids.begin(), [](const Tally<Id>& tally) { return indexOf(tally.key); });
    if (textOf)
        sortByText(ids, [&](uint32_t id) { return textOf(Id(id)); }, progress);
    return RowIds(std::move(ids));
}

/// Text by which the largest number comes first.
std::string largestFirst(uint32_t number)
{
    return sortText(UINT32_MAX - number);
}

std::string latestFirst(const Activity& activity)
{
    return largestFirst(uint32_t(activity.lastYear)) + largestFirst(uint32_t(activity.firstYear));
}

RowIds listAuthors(const View& view, int column, const Progress& progress)
{
    const Catalog& catalog = view.snapshot.catalog;
    const std::array<std::function<std::string(PersonId)>, 5> texts{
        [&](PersonId id) { return fold(catalog.name(id)); }, nullptr,
        [&](PersonId id) { return largestFirst(activityOf(catalog, *view.selection, id).coauthors); },
        [&](PersonId id) { return latestFirst(activityOf(catalog, *view.selection, id)); },
        [&](PersonId id) { return std::string(catalog.person(id).orcid); }};
    return idsByText(authorTallies(catalog, *view.selection, SIZE_MAX, progress),
                     texts.at(std::max(column, 0)), progress);
}

RowIds listVenues(const View& view, int column, const Progress& progress)
{
    const Catalog& catalog = view.snapshot.catalog;
    const std::array<std::function<std::string(VenueId)>, 5> texts{
        [&](VenueId id) { return fold(catalog.venue(id).name); },
        [&](VenueId id) { return venueKindLabel(catalog.venue(id).kind).toStdString(); }, nullptr,
        [&](VenueId id) { return latestFirst(activityOf(catalog, *view.selection, id)); },
        [&](VenueId id) { return fold(catalog.venue(id).title); }};
    return idsByText(talliesOf(catalog, *view.selection).venues, texts.at(std::max(column, 0)), progress);
}

} // namespace

AuthorModel::AuthorModel(Session& session)
    : ListingModel(session,
                   {{"name", tr("Name"), 30, true, false, SearchField::Author},
                    {"publications", tr("Publications"), 16, true, true},
                    {"coauthors", tr("Co-authors"), 14, true, true},
                    {"years", tr("Active Years"), 15, true, true},
                    {"orcid", tr("ORCID"), 24, false}},
                   listAuthors, Publications)
{
}

QStringList AuthorModel::cellsOf(uint32_t id) const
{
    const Person person = view().snapshot.catalog.person(PersonId(id));
    const Activity activity = activityOf(view().snapshot.catalog, *view().selection, PersonId(id));
    return {qt(person.name), QLocale().toString(activity.publications),
            QLocale().toString(activity.coauthors), activity.years(), qt(person.orcid)};
}

VenueModel::VenueModel(Session& session)
    : ListingModel(session,
                   {{"name", tr("Name"), 22, true, false, SearchField::Venue},
                    {"kind", tr("Kind"), 14},
                    {"publications", tr("Publications"), 16, true, true},
                    {"years", tr("Years"), 13, true, true},
                    {"title", tr("Full Name"), 40, false}},
                   listVenues, Publications)
{
}

QStringList VenueModel::cellsOf(uint32_t id) const
{
    const Venue venue = view().snapshot.catalog.venue(VenueId(id));
    const Activity activity = activityOf(view().snapshot.catalog, *view().selection, VenueId(id));
    return {qt(venue.name), venueKindLabel(venue.kind), QLocale().toString(activity.publications),
            activity.years(), qt(venue.title)};
}

} // namespace carrel
