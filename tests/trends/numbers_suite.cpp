#include "models/base/error.h"
#include "models/base/text.h"
#include "models/trends/table.h"
#include "tests/support/suite.h"
#include "tests/trends/samples.h"

#include <QAbstractItemModelTester>

#include <numeric>
#include <set>

using namespace carrel;
using namespace carrel::test;

namespace {

Trend trendFor(const Snapshot& snapshot, const QString& query, const TrendOptions& options)
{
    return trendOf(snapshot, snapshot.select(query), options);
}

QString csvFor(const std::vector<Record>& records, const TrendOptions& options, const QString& query = {})
{
    return qt(csvOf(trendFor(snapshotOf(records), query, options)));
}

bool belongs(const Record& record, TrendSplit split, const std::string& key)
{
    if (split == TrendSplit::Author)
        return std::ranges::count(record.authors, key, &Signature::name) > 0;
    return split == TrendSplit::None ||
           key == (split == TrendSplit::Venue ? record.venue : kindName(record.kind));
}

std::vector<Record> having(std::vector<Record> records, const std::string& word)
{
    std::erase_if(records,
                  [&](const Record& record) { return record.title.find(word) == std::string::npos; });
    return records;
}

} // namespace

class NumbersSuite : public QObject {
    Q_OBJECT

private slots:
    void countsMatchANaiveScan()
    {
        // The last is large enough to be counted on several cores.
        for (const int size : {30, 400, 70'000}) {
            const std::vector<Record> library = randomPapers(size, size);
            const std::vector<Record> selected = having(library, "tensor");
            const Snapshot snapshot = snapshotOf(library);
            for (const auto split :
                 {TrendSplit::None, TrendSplit::Venue, TrendSplit::Type, TrendSplit::Author}) {
                const auto made = [&](TrendScale scale) {
                    return trendFor(snapshot, "tensor", {.split = split, .scale = scale, .top = 3});
                };
                const Trend counts = made(TrendScale::Count);
                const Trend totals = made(TrendScale::RunningTotal);
                const Trend shares = made(TrendScale::Share);
                QVERIFY(!counts.empty());
                for (size_t index = 0; index < counts.series.size(); ++index) {
                    const Series& series = counts.series[index];
                    std::map<int, double> naive;
                    for (const Record& record : selected) {
                        const auto holds = [&](const Series& one) {
                            return belongs(record, split, one.key.toStdString());
                        };
                        naive[record.year] +=
                            series.isRest ? std::ranges::none_of(counts.series, holds) : holds(series);
                    }
                    QCOMPARE(double(series.undated), naive[0]);
                    double sum = 0;
                    for (int year = counts.firstYear; year <= counts.lastYear(); ++year) {
                        const size_t place = year - counts.firstYear;
                        const auto whole = double(std::ranges::count(library, year, &Record::year));
                        QCOMPARE(series.values[place], naive[year]);
                        sum += naive[year];
                        QCOMPARE(totals.series[index].values[place], sum);
                        QCOMPARE(shares.series[index].values[place], whole ? 100 * naive[year] / whole : 0);
                    }
                }
            }
        }
    }

    void theLargestGroupsAreShown()
    {
        const std::vector<Record> library = randomPapers(5, 300);
        std::map<std::string, double> sizes;
        for (const Record& record : library)
            for (const Signature& author : record.authors)
                ++sizes[author.name];
        std::vector<double> naive;
        naive.reserve(sizes.size());
        for (const auto& [name, size] : sizes)
            naive.push_back(size);
        std::ranges::sort(naive, std::greater());
        naive.resize(5);
        std::vector<double> shown;
        for (const Series& series :
             trendFor(snapshotOf(library), {}, {.split = TrendSplit::Author, .top = 5}).series)
            shown.push_back(
                std::accumulate(series.values.begin(), series.values.end(), double(series.undated)));
        QCOMPARE(shown, naive);
    }

    void onlyNamesakesShowTheirNumbers()
    {
        const Snapshot snapshot =
            snapshotOf({paper("One", {"Lio Wen 0003", "Lio Wen 0007", "Rita Mo 0002"}, 2020, "")});
        QStringList labels;
        for (const Series& series : trendFor(snapshot, {}, {.split = TrendSplit::Author}).series)
            labels << series.label;
        QCOMPARE(labels, QStringList({"Lio Wen 0003", "Lio Wen 0007", "Rita Mo"}));
    }

    void everyCellIsAClickFromItsPublications()
    {
        const Snapshot snapshot = snapshotOf(randomPapers(2, 400));
        const QString query = "tensor OR sparse";
        TrendTableModel model;
        const QAbstractItemModelTester tester(&model);
        for (const TrendOptions& options :
             {TrendOptions{}, TrendOptions{.split = TrendSplit::Venue, .top = 3},
              TrendOptions{.split = TrendSplit::Type}, TrendOptions{.split = TrendSplit::Author},
              TrendOptions{.split = TrendSplit::Topic},
              TrendOptions{.kind = TrendKind::Comparison, .queries = {"pipeline OR cache", "-llm"}}}) {
            model.setTrend(std::make_shared<Trend>(trendFor(snapshot, query, options)));
            QCOMPARE(model.rowCount(), 8);
            QVERIFY(model.columnCount() > 1);
            for (int row = 0; row < model.rowCount(); ++row) {
                for (int column = 1; column < model.columnCount(); ++column) {
                    const QStringList terms = model.termsAt(model.index(row, column));
                    QCOMPARE(
                        snapshot.select(std::accumulate(terms.begin(), terms.end(), query, narrowed)).count(),
                        model.index(row, column).data().toUInt());
                }
            }
        }
    }

    void peopleMatchANaiveScan()
    {
        for (const int size : {25, 60, 500}) {
            const std::vector<Record> library = randomPapers(size, size);
            const Snapshot snapshot = snapshotOf(library);
            const Trend authors = trendFor(snapshot, "cache", {TrendKind::Authors});
            const Trend teams = trendFor(snapshot, "cache", {TrendKind::TeamSize});
            QVERIFY(!authors.empty());
            std::set<std::string> known;
            for (size_t place = 0; place < authors.publications.size(); ++place) {
                std::set<std::string> active;
                std::vector<double> sizes;
                for (const Record& record : having(library, "cache")) {
                    if (record.year != authors.firstYear + int(place) || record.authors.empty())
                        continue;
                    sizes.push_back(double(record.authors.size()));
                    for (const Signature& author : record.authors)
                        active.insert(author.name);
                }
                const size_t before = known.size();
                known.insert(active.begin(), active.end());
                QCOMPARE(authors.series[0].values[place], double(active.size()));
                QCOMPARE(authors.series[1].values[place], double(known.size() - before));
                std::ranges::sort(sizes);
                const size_t count = sizes.size();
                QCOMPARE(teams.series[0].values[place],
                         count ? std::accumulate(sizes.begin(), sizes.end(), 0.0) / double(count) : qQNaN());
                QCOMPARE(teams.series[1].values[place],
                         count ? (sizes[(count - 1) / 2] + sizes[count / 2]) / 2 : qQNaN());
            }
        }
    }

    void findsRisingAndFallingTerms()
    {
        std::vector<Record> records;
        for (int index = 0; index < 30; ++index) {
            const std::string own = " n" + std::to_string(index);
            if (index < 20)
                records.push_back(paper((index < 15 ? "Steady Grids for 2010" : "Steady") + own, {},
                                        2010 + index % 2, "A"));
            else
                records.push_back(
                    paper((index < 28 ? "Tokens, Steady Tokens" : "Steady") + own, {}, 2014, "A"));
        }
        records.push_back(paper("Undated Tokens", {}, 0, "A"));
        QCOMPARE(csvFor(records, {TrendKind::Terms}),
                 "term,titles_2010_2013,titles_2014,percent_2010_2013,percent_2014\n"
                 "tokens,0,8,0,80\ngrids,15,0,75,0\n");
        const Snapshot snapshot = snapshotOf(records);
        const Trend early = trendFor(snapshot, {}, {.kind = TrendKind::Terms, .since = 2011});
        QCOMPARE(early.terms.front().recentShare, 40.0);
        QCOMPARE(snapshot.select(early.terms.front().term).count(), 9U);
        QVERIFY(trendFor(snapshot, "year:2014", {TrendKind::Terms}).empty());
        QVERIFY(trendFor(snapshot, {}, {.kind = TrendKind::Terms, .since = 2020}).empty());
    }

    void csvAccountsForEveryPublication()
    {
        const std::vector<Record> records{paper("One", {"Ana Orun", "Bo Tal"}, 2019, "=Sum, Inc."),
                                          paper("Two", {"Ana Orun"}, 2021, ""),
                                          paper("Three", {}, 0, "=Sum, Inc.")};
        QCOMPARE(csvFor(records, {}), "year,publications\n2019,1\n2020,0\n2021,1\nundated,1\n");
        QCOMPARE(csvFor(records, {.split = TrendSplit::Venue}),
                 "year,\"'=Sum, Inc.\",others\n2019,1,0\n2020,0,0\n2021,0,1\nundated,1,0\n");
        QCOMPARE(csvFor(records, {TrendKind::TeamSize}), "year,mean,median\n2019,2,2\n2020,,\n2021,1,1\n");
        QCOMPARE(csvFor(records, {}, "three"), "year,publications\nundated,1\n");
        QCOMPARE(csvFor(records, {}, "nothing"), "year,publications\n");
    }

    void everyPlotOfNothingIsEmpty()
    {
        for (const Snapshot& snapshot : {snapshotOf({}), snapshotOf({paper("Undated", {}, 0, "")})})
            for (int kind = 0; kind < std::ssize(trendKinds()); ++kind)
                for (int split = 0; split < std::ssize(trendSplits()); ++split)
                    QVERIFY(trendFor(snapshot, {}, {TrendKind(kind), TrendSplit(split), TrendScale::Share})
                                .empty());
    }

    void aPreprintCountsOnceUnlessAskedFor()
    {
        std::vector<Record> records(
            2, paper("Lazy Gradients over Very Slow Links", {"Ana Orun", "Bo Tal"}, 2020, "Alpha"));
        records[1].venue = "CoRR";
        records[1].kind = Kind::Preprint;
        records[1].arxiv = "2001.00001";
        const TrendOptions compare{.kind = TrendKind::Comparison, .queries = {"lazy"}};
        QCOMPARE(csvFor(records, compare), "year,lazy\n2020,1\n");
        QCOMPARE(csvFor(records, compare, "versions:all"), "year,lazy\n2020,2\n");
        QCOMPARE(csvFor(records, {.scale = TrendScale::Share}, "versions:all"),
                 "year,publications\n2020,100\n");
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 csvFor(records, {.kind = TrendKind::Comparison, .queries = {"year:x"}}));
    }
};

CARREL_SUITE(NumbersSuite)
#include "numbers_suite.moc"
