#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/catalog/tallies.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <set>

using namespace carrel;

/// With some publications replaced and some added.
static Catalog amendedCatalog(std::mt19937& random, size_t count)
{
    Amendments amendments;
    for (Record& record : test::randomRecords(random, 40)) {
        const auto number = uint32_t(amendments.entries.size());
        record.key += "x";
        record.title = number % 3 ? record.title : "Novel " + std::to_string(random() % 9);
        record.authors.insert(record.authors.begin(), number % 2,
                              {"New Name " + std::to_string(random() % 3)});
        amendments.entries.push_back(
            {number < 20 ? std::optional(PublicationId(number * 7)) : std::nullopt, record});
    }
    return Catalog::of(test::randomRecords(random, count)).amended(amendments);
}

class ListingSuite : public QObject {
    Q_OBJECT

private slots:
    void talliesAgreeWithCounting()
    {
        for (const size_t count : {200, 9'000}) { // few and many are counted in different ways
            std::mt19937 random(count);
            const Catalog catalog = amendedCatalog(random, count);
            const Selection selection =
                Selection::where(catalog.publicationCount(), [&](uint32_t) { return random() % 2; }) &=
                catalog.works();
            std::map<std::string, uint32_t> authors, venues;
            std::map<int, uint32_t> years;
            selection.forEach([&](PublicationId id) {
                for (const PersonId author : std::set(catalog.authors(id).begin(), catalog.authors(id).end()))
                    ++authors[std::string(catalog.name(author))];
                ++venues[catalog.record(id).venue];
                ++years[catalog.record(id).year];
            });
            const auto all = authorTallies(catalog, selection);
            QCOMPARE(all.size(), authors.size());
            QVERIFY(std::ranges::is_sorted(all, std::greater(), &Tally<PersonId>::count));
            QVERIFY(authorTallies(catalog, selection, 3) == std::vector(all.begin(), all.begin() + 3));
            for (const auto [author, publications] : all) {
                QCOMPARE(publications, authors[std::string(catalog.name(author))]);
                QCOMPARE(activityOf(catalog, selection, author).publications, publications);
            }
            const Tallies tallies = talliesOf(catalog, selection);
            QCOMPARE(tallies.venues.size(), venues.size() - 1);
            for (const auto [venue, publications] : tallies.venues) {
                QCOMPARE(publications, venues[std::string(catalog.venue(venue).name)]);
                QCOMPARE(activityOf(catalog, selection, venue).publications, publications);
            }
            QCOMPARE(tallies.years.size(), years.size());
            for (const auto [year, publications] : tallies.years)
                QCOMPARE(publications, years[year]);
        }
    }

    void amendedPublicationsSortIntoPlace()
    {
        std::mt19937 random(5);
        const Catalog catalog = amendedCatalog(random, 300);
        const auto sorted = [&](SortField field, auto keyOf) {
            const std::vector<PublicationId> ids = ordered(catalog, catalog.works(), field);
            return Selection(catalog.publicationCount(), ids).count() == 320 &&
                   std::ranges::is_sorted(ids, {},
                                          [&](PublicationId id) { return keyOf(id, catalog.record(id)); });
        };
        QVERIFY(
            sorted(SortField::Year, [](auto, const Record& r) { return std::pair(-r.year, fold(r.title)); }));
        QVERIFY(sorted(SortField::Title, [](auto, const Record& r) { return fold(r.title); }));
        QVERIFY(sorted(SortField::Venue,
                       [](auto, const Record& r) { return std::pair(r.venue.empty(), fold(r.venue)); }));
        QVERIFY(sorted(SortField::Key, [](auto, const Record& r) { return r.key; }));
        QVERIFY(sorted(SortField::Author, [&](PublicationId id, const Record& r) {
            return r.authors.empty() ? "~" : fold(catalog.name(catalog.authors(id)[0]));
        }));
    }

    void anAuthorsActivity()
    {
        const Catalog catalog = Catalog::of(std::vector{
            test::paper("A", {"Lio Wen", "Rita Mo"}, 2016),
            test::paper("B", {"Rita Mo", "Lio Wen", "Odo Marrin"}, 2021), test::paper("C", {"Lio Wen"}, 0)});
        const Activity activity = activityOf(catalog, catalog.works(), catalog.findPerson("Lio Wen").value());
        QCOMPARE(activity.coauthors, 2U);
        QCOMPARE(activity.years(), "2016–2021");
    }
};

CARREL_SUITE(ListingSuite)
#include "listing_suite.moc"
