#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace carrel;
using test::paper;

namespace {

Record with(Record record, std::string Record::* field, std::string value)
{
    record.*field = std::move(value);
    return record;
}

Record signedBy(Record record, Signature author)
{
    record.authors.push_back(std::move(author));
    return record;
}

Record preprintOf(Record record)
{
    record.venue = "CoRR";
    record.kind = Kind::Article;
    record.volume = "abs/2101.00001";
    deriveFields(record);
    return record;
}

Catalog catalogOf(const std::vector<Record>& records)
{
    return Catalog::of(records);
}

/// Everything that a catalog tells, as text.
QStringList described(const Catalog& catalog)
{
    QStringList lines;
    catalog.allVersions().forEach([&](PublicationId id) {
        const Record record = catalog.record(id);
        QString line = QString::number(indexOf(catalog.workOf(id))) +
                       qt(catalog.handle(catalog.venueOf(id))) +
                       qt(record.title + record.key + record.doi + record.pages);
        for (const PersonId author : catalog.authors(id))
            line += QString::number(indexOf(author)) + qt(catalog.handle(author));
        lines << line;
    });
    return lines;
}

} // namespace

class IdentitySuite : public QObject {
    Q_OBJECT

private slots:
    void mergesToTheBestOfEachField()
    {
        Record l3s = with(with(paper("Ring gradients", {"Lio Wen", "Rita Mo"}), &Record::doi, "10.5555/ABC"),
                          &Record::pages, "1-9");
        l3s.order = AuthorOrder::Inferred;
        l3s.recovered = true;
        Record dblp =
            with(paper("Ring Gradients.", {"Rita Mo", "Lio Wen 0003"}), &Record::doi, "10.5555/abc");
        dblp.key = "conf/xy/MoW20";
        dblp.authority = Authority::Dblp;
        const Catalog catalog = catalogOf({l3s, dblp, l3s});
        QCOMPARE(catalog.works().count(), 1U);
        const Record record = catalog.record({});
        QCOMPARE(record.title, "Ring Gradients.");
        QCOMPARE(record.pages, "1-9");
        QVERIFY(record.authors == dblp.authors && record.order == AuthorOrder::Known && !record.recovered);
        for (const Record& one : {l3s, dblp, record})
            for (const std::string& alias : aliasesOf(one))
                QCOMPARE(catalog.find(alias).size(), 1U);
    }

    void keepsApartWhatDiffers()
    {
        const Record one = with(paper("Editorial", {"Lio Wen"}), &Record::doi, "10.5555/book");
        QCOMPARE(catalogOf({with(one, &Record::key, "books/x/A"), with(one, &Record::key, "books/x/B")})
                     .works()
                     .count(),
                 2U);
        QCOMPARE(catalogOf({one, with(one, &Record::doi, "10.5555/other")}).works().count(), 2U);
        const Record bare = paper("Editorial", {"Lio Wen"});
        QCOMPARE(
            catalogOf({with(bare, &Record::number, "1"), with(bare, &Record::number, "2")}).works().count(),
            2U);
        QCOMPARE(catalogOf({bare, with(bare, &Record::venue, "Other")}).works().count(), 2U);
        QCOMPARE(catalogOf({bare, one}).works().count(), 1U);
    }

    void chaptersAndEditorialsStayApartAndCanEachBeFound()
    {
        const Record chapter = with(paper("Rings", {"Lio Wen"}), &Record::doi, "10.5555/book");
        const Record editorial = paper("Editorial", {"Lio Wen"});
        Record page = with(paper("Documentation", {}), &Record::url, "https://a.example");
        page.kind = Kind::Webpage;
        const Catalog catalog =
            catalogOf({chapter, with(chapter, &Record::title, "Rings: A Subtitle"),
                       with(editorial, &Record::number, "1"), with(editorial, &Record::number, "2"), page,
                       with(page, &Record::url, "https://b.example")});
        QCOMPARE(catalog.works().count(), 5U);
        const Catalog book =
            catalogOf({chapter, with(paper("Trees", {"Rita Mo"}), &Record::doi, chapter.doi)});
        QCOMPARE(book.works().count(), 2U);
        for (const Catalog& one : {catalog, book})
            for (const PublicationId id : one.works().ids())
                QCOMPARE(one.find(one.identifierOf(id)), std::vector{id});
    }

    void aCorrectionLeavesEachPaperWithItsAuthor()
    {
        const Catalog built =
            catalogOf({signedBy(paper("A", {}), {"Xan Lu", "1/1"}),
                       signedBy(paper("B", {}), {"Xan Lu", "1/2"}), paper("C", {"Xan Lu"})});
        const auto same = [&](uint32_t index) {
            return Amendments::Entry{PublicationId(index), built.record(PublicationId(index))};
        };
        const Catalog catalog = built.amended({{same(1), same(2)}});
        for (const PublicationId id : built.works().ids())
            QCOMPARE(catalog.authors(catalog.current(id))[0], built.authors(id)[0]);
    }

    void tellsPeopleApart()
    {
        const auto people = [](const std::vector<Signature>& authors) {
            std::vector<Record> records;
            records.reserve(authors.size());
            for (const Signature& author : authors)
                records.push_back(signedBy(paper(std::to_string(records.size()), {}), author));
            return Catalog::of(records).personCount();
        };
        QCOMPARE(people({{"Lio Wen 0003"}, {"Lio Wen 0007"}, {"Lio Wen"}}), 3U);
        QCOMPARE(people({{"Xan Lu"}, {"Xiro Lu"}}), 2U);
        QCOMPARE(people({{"Xan Lu", "1/1"}, {"Xan Lu", "1/2"}}), 2U);
        QCOMPARE(people({{"Xan Lu", "1/1"}, {"X. Lu", "1/1"}, {"Xan Lu"}}), 1U);
        QCOMPARE(people({{"Xan Lu", "1/1"}, {"Xan Lu", "1/2"}, {"Xan Lu"}}), 3U);
        QCOMPARE(people({{"Xan Lu", "1/1", "0000-1"}, {"X. Lu", "", "0000-1"}}), 1U);
    }

    void handlesNameOnePerson()
    {
        const Catalog catalog =
            catalogOf({signedBy(paper("A", {}), {"Xan Lu", "1/1"}),
                       signedBy(paper("B", {"???", "Team #1"}), {"Xan Lu", "1/2"}), paper("C", {"Xan Lu"})});
        for (uint32_t index = 0; index < catalog.personCount(); ++index)
            QCOMPARE(catalog.findPerson(catalog.handle(PersonId(index))), PersonId(index));
    }

    void aBareNameJoinsOnEvidenceAndCanBeSeparated()
    {
        std::vector<Record> records{paper("A", {"Lio Wen 0003", "Rita Mo"}),
                                    paper("B", {"Lio Wen", "Rita Mo"}),
                                    paper("C", {"Lio Wen 0007", "Odo Marrin"})};
        const Catalog joined = catalogOf(records);
        const PersonId third = joined.findPerson("Lio Wen 0003").value();
        QCOMPARE(joined.person(third).joinedName, "Lio Wen");
        QCOMPARE(joined.publicationsOf(third).size(), 2U);

        const Catalog separated = joined.amended({.separateNames = {"Lio Wen"}});
        QCOMPARE(separated.publicationsOf(third).size(), 1U);
        QCOMPARE(separated.title(separated.publicationsOf(separated.findPerson("Lio Wen").value()).at(0)),
                 "B");

        records.push_back(paper("D", {"Lio Wen", "Odo Marrin"}));
        QCOMPARE(catalogOf(records).personCount(), 5U);
    }

    void theUserMergesPeople()
    {
        const Catalog catalog =
            catalogOf({paper("A", {"L. Wen"}), paper("B", {"Lio Wen"}), paper("C", {"Wen Lio"})})
                .amended({.samePeople = {{"L. Wen", "Wen Lio"}, {"Wen Lio", "Lio Wen"}}});
        QCOMPARE(catalog.works().count(), 3U);
        QCOMPARE(catalog.findPerson("L. Wen"), catalog.findPerson("Lio Wen"));
        QCOMPARE(catalog.publicationsOf(catalog.findPerson("Lio Wen").value()).size(), 3U);
    }

    void venuesGetRealNames()
    {
        const auto nameOf = [](const char* key, int year) {
            return catalogOf({with(paper("A", {}, year, ""), &Record::venueKey, key)}).record({}).venue;
        };
        QCOMPARE(nameOf("conf/xsede", 2015), "XSEDE");
        QCOMPARE(nameOf("conf/xsede", 2020), "PEARC");
        QCOMPARE(nameOf("conf/unheardof", 2020), "");
        const Record long_ = with(
            paper("A", {"Lio Wen"}, 2020, ""), &Record::bookTitle,
            "Proceedings of the 34th IEEE International Parallel and Distributed Processing Symposium (IPDPS)");
        QCOMPARE(
            catalogOf({long_, with(paper("A", {"Lio Wen"}, 2020, "IPDPS"), &Record::venueKey, "conf/ipps")})
                .works()
                .count(),
            1U);
    }

    void aPreprintAndItsPaperAreOneWork()
    {
        const Record published =
            with(paper("Lazy Ring Gradients", {"Lio Wen 0003", "Rita Mo"}, 2021), &Record::doi, "10.5555/a");
        const Catalog catalog =
            catalogOf({published, preprintOf(paper("Lazy ring gradients.", {"Rita Mo", "Lio Wen"}))});
        const PublicationId preprint = catalog.find("arxiv:2101.00001").at(0);
        const PublicationId work = catalog.find("doi:10.5555/a").at(0);
        QCOMPARE(catalog.works().ids(), std::vector{work});
        QCOMPARE(catalog.workOf(preprint), work);
        QCOMPARE(catalog.otherVersions(work), std::vector{preprint});

        const Catalog parted = catalog.relinked({}, std::vector{VersionPair(preprint, work)});
        QCOMPARE(parted.works().count(), 2U);
        QVERIFY(parted.doubtfulPairs(parted.works()).empty() && parted.otherVersions(work).empty());

        const Catalog corrected = catalog.amended({{{work, with(published, &Record::title, "Eager Rings")}}});
        QCOMPARE(corrected.title(corrected.workOf(preprint)), "Eager Rings");
    }

    void aJournalVersionIsAnotherWork()
    {
        const Record conference = paper("Lazy Ring Gradients", {"Lio Wen"});
        Record journal = paper(conference.title, {"Lio Wen"}, 2022, "J. Made Up");
        journal.kind = Kind::Article;
        const Catalog catalog =
            catalogOf({conference, journal, preprintOf(conference), paper("Editorial", {"Rita Mo"}, 2020),
                       paper("Editorial", {"Rita Mo"}, 2021)});
        QCOMPARE(catalog.works().count(), 4U);
        QCOMPARE(catalog.kind(catalog.workOf(catalog.find("arxiv:2101.00001").at(0))), Kind::Inproceedings);
        QVERIFY(catalog.doubtfulPairs(catalog.works()).empty());
    }

    void doubtIsLeftToTheUser()
    {
        const Catalog catalog = catalogOf({paper("Lazy Ring Gradients", {"Lio Wen"}, 2020),
                                           paper("Lazy Ring Gradients", {"Lio Wen"}, 2021)});
        QCOMPARE(catalog.works().count(), 2U);
        QCOMPARE(catalog.relinked(catalog.doubtfulPairs(catalog.works()), {}).works().count(), 1U);
    }

    void theBuilderAndTheLookUpAgree()
    {
        std::mt19937 random(5);
        const auto sometimes = [&](const std::string& value) {
            return random() % 2 == 0 ? value : std::string();
        };
        const auto anyRecord = [&] {
            const std::array titles{"Lazy Ring Gradients", "Lazy Ring Gradeints",
                                    "Lazy Ring Gradients: A Study", "Editorial"};
            const std::array<std::vector<std::string>, 4> authors{
                {{"Lio Wen", "Rita Mo"}, {"L. Wen"}, {"Odo Marrin"}, {}}};
            Record record = paper(titles[random() % 4], authors[random() % 4], 2020 + int(random() % 5 == 0),
                                  sometimes("WXY"));
            record.key = sometimes("conf/wxy/" + std::to_string(random() % 2));
            record.doi = sometimes("10.5555/" + std::to_string(random() % 2));
            record.pages = sometimes(random() % 2 == 0 ? "11-20" : "31-40");
            return random() % 6 == 0 ? preprintOf(record) : record;
        };
        int merged = 0;
        for (int round = 0; round < 1'500; ++round) {
            const Record one = anyRecord();
            const Record other = anyRecord();
            const bool same = compare(one, other).verdict == Verdict::Same;
            QCOMPARE(compare(other, one).verdict, compare(one, other).verdict);
            QCOMPARE(catalogOf({one, other}).allVersions().count() == 1, same);
            QCOMPARE(catalogOf({one}).resolve(other).has_value(), same);
            merged += int(same);
        }
        QVERIFY(merged > 50 && merged < 1'000);
    }

    void orderAndThreadsChangeNothing()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            const size_t count = seed == 0 ? 50'000 : 300;
            std::vector<Record> records = test::randomRecords(random, count);
            for (Record& record : records) {
                record.key = random() % 2 ? "" : "tr/made/" + std::to_string(random() % count);
                record.doi = random() % 2 ? "" : "10.5555/" + std::to_string(random() % count);
                record.pages = random() % 2 ? "" : std::to_string(random() % 3);
                if (!record.authors.empty() && random() % 4 == 0)
                    record.authors[0].personId = std::to_string(random() % 20);
            }
            qputenv("CARREL_THREADS", "1");
            const QStringList serial = described(Catalog::of(records));
            QVERIFY(serial.size() < std::ssize(records));
            std::ranges::shuffle(records, random);
            qputenv("CARREL_THREADS", "4");
            QCOMPARE(described(Catalog::of(records)), serial);
        }
        qunsetenv("CARREL_THREADS");
    }
};

CARREL_SUITE(IdentitySuite)
#include "identity_suite.moc"
