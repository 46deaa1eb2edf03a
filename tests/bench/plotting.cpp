// Each plot of the whole library, from the selection to the painted pane.
#include "models/base/error.h"
#include "tests/bench/bench.h"
#include "ui/trends/chart.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace carrel::bench {
namespace {

template <class Work>
double medianOfNine(Work work)
{
    std::vector<double> times(9);
    std::ranges::generate(times, [&] { return secondsFor(work); });
    return percentile(times, 0.5);
}

/// The same counts from a table in memory, with an index made for them.
double secondsForGroupBy(const Catalog& catalog, const Selection& selection)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "plots");
    database.setDatabaseName(":memory:");
    database.open();
    QSqlQuery query(database);
    query.setForwardOnly(true);
    query.exec("CREATE TABLE papers (year INTEGER, venue INTEGER)");
    database.transaction();
    query.prepare("INSERT INTO papers VALUES (?, ?)");
    selection.forEach([&](PublicationId id) {
        query.bindValue(0, catalog.year(id));
        query.bindValue(1, indexOf(catalog.venueOf(id)));
        query.exec();
    });
    database.commit();
    query.exec("CREATE INDEX places ON papers (venue, year)");
    return medianOfNine([&] {
        size_t counted = 0;
        query.exec("SELECT venue, year, count(*) FROM papers GROUP BY venue, year");
        while (query.next())
            counted += query.value(2).toUInt();
        if (counted != selection.count())
            throw Error("SQLite did not count every publication");
    });
}

void measurePlots(Bench& bench)
{
    const Snapshot snapshot = bench.library()->snapshot();
    const Selection everything = snapshot.select({});
    TrendChart chart;
    chart.resize(800, 600);
    chart.show();
    const auto plot = [&](const TrendOptions& options) {
        chart.setTrend(std::make_shared<Trend>(trendOf(snapshot, everything, options)));
        chart.grab();
    };
    const std::vector<std::pair<QString, TrendOptions>> plots{
        {"publications", {}},
        {"by venue, as shares", {.split = TrendSplit::Venue, .scale = TrendScale::Share}},
        {"by author", {.split = TrendSplit::Author}},
        {"by topic", {.split = TrendSplit::Topic}},
        {"active and new authors", {TrendKind::Authors}},
        {"team size", {TrendKind::TeamSize}},
        {"two queries", {.kind = TrendKind::Comparison, .queries = {"pipeline parallel", "learning"}}},
        {"title terms", {TrendKind::Terms}}};
    for (const auto& one : plots) {
        const double first = secondsFor([&] { plot(one.second); });
        Bench::note(one.first, QString("%1 counted and painted; the first time %2")
                                   .arg(duration(medianOfNine([&] { plot(one.second); })), duration(first)));
    }
    Bench::compare("counting by venue and year",
                   medianOfNine([&] { trendOf(snapshot, everything, {.split = TrendSplit::Venue}); }),
                   "SQLite GROUP BY", secondsForGroupBy(snapshot.catalog, everything));
    QSqlDatabase::removeDatabase("plots");
}

} // namespace

CARREL_BENCH(55, "plots", measurePlots)

} // namespace carrel::bench
