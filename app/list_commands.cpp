// `carrel search`, `authors`, `venues` and `years`.
#include "app/commands.h"
#include "app/rows.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/catalog/tallies.h"

namespace carrel {
namespace {

Status printPublications(Call& call)
{
    const SortField field = sortFieldOf(call);
    if (wantsCountOnly(call)) {
        printRows(call, {.count = call.selection().count()});
        return Status::Done;
    }
    std::vector<PublicationId> ids =
        ordered(call.snapshot().catalog, call.selection(), field, call.progress());
    if (call.isSet("reverse"))
        std::ranges::reverse(ids);
    printRows(call, publicationRows(call.snapshot(), std::move(ids)));
    return Status::Done;
}

Status printAuthors(Call& call)
{
    const Selection selection = call.selection();
    const Catalog& catalog = call.snapshot().catalog;
    const auto authors =
        authorTallies(catalog, selection, call.number("limit").value_or(SIZE_MAX), call.progress());
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Person person = catalog.person(authors[row].key);
        const Activity activity = activityOf(catalog, selection, authors[row].key);
        return {qt(person.name),
                qint64(authors[row].count),
                qint64(activity.coauthors),
                numberOrNull(activity.firstYear),
                numberOrNull(activity.lastYear),
                textOrNull(person.id),
                textOrNull(person.orcid),
                exactTerm(catalog, authors[row].key)};
    };
    const QStringList main{"name", "publications", "coauthors", "first_year", "last_year"};
    printRows(call, {main + QStringList{"id", "orcid", "query"}, main, authors.size(), valuesOf});
    return Status::Done;
}

Status printVenues(Call& call)
{
    const Selection selection = call.selection();
    const Catalog& catalog = call.snapshot().catalog;
    const auto venues = talliesOf(catalog, selection).venues;
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        constexpr std::array kinds{"other", "conference", "journal", "repository", "book"};
        const Venue venue = catalog.venue(venues[row].key);
        const Activity activity = activityOf(catalog, selection, venues[row].key);
        return {qt(venue.name),
                qint64(venues[row].count),
                kinds.at(size_t(venue.kind)),
                numberOrNull(activity.firstYear),
                numberOrNull(activity.lastYear),
                textOrNull(venue.title),
                textOrNull(venue.key),
                exactTerm(catalog, venues[row].key)};
    };
    const QStringList main{"name", "publications", "kind", "first_year", "last_year", "title"};
    printRows(call, {main + QStringList{"key", "query"}, main, venues.size(), valuesOf});
    return Status::Done;
}

Status printYears(Call& call)
{
    auto years = talliesOf(call.snapshot().catalog, call.selection()).years;
    std::ranges::stable_partition(years, [](const Tally<int>& year) { return year.key != 0; });
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        return {numberOrNull(years[row].key), qint64(years[row].count)};
    };
    printRows(call, {{"year", "publications"}, {}, years.size(), valuesOf});
    return Status::Done;
}

} // namespace

std::vector<Command> listCommands()
{
    const QList<QCommandLineOption> sorting{sortOption(), {"reverse", Tr::tr("Turn the order round.")}};
    const QString queryHelp =
        Tr::tr("No query means everything. Queries look like these:") +
        "\n  distrib train\n  '\"deep learning\" (mpi OR nccl) -survey'\n"
        "  author:panda venue:sc year:2018..2022 type:article\n  topic:comm 'in:\"My survey\"' tag:gpu is:unread";
    using enum Access;
    return {{"search", "[QUERY]", Tr::tr("List the publications that a query selects."), queryHelp,
             rowOptions() + sorting, Reads, printPublications},
            {"authors", "[QUERY]", Tr::tr("List their authors, the most productive first."), queryHelp,
             rowOptions(), Reads, printAuthors},
            {"venues", "[QUERY]", Tr::tr("List their venues, the largest first."), queryHelp, rowOptions(),
             Reads, printVenues},
            {"years", "[QUERY]", Tr::tr("Count them by year, with the undated last."), queryHelp,
             rowOptions(), Reads, printYears}};
}

} // namespace carrel
