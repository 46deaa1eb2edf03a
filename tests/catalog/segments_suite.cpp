// Random histories of a catalog. After each step it must say what one build of its sources says.
// CARREL_SEGMENTS_SEED is the seed of the first history, and CARREL_SEGMENTS_HISTORIES their number.
#include "models/catalog/catalog_files.h"
#include "models/catalog/ordering.h"
#include "tests/catalog/description.h"
#include "tests/catalog/messy_records.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carrel;

namespace {

class History {
public:
    explicit History(unsigned seed) : m_random(seed), m_records(m_random)
    {
        add(10 + m_random() % 200);
        add(1 + m_random() % 15);
        m_catalog = files().build();
    }

    /// Gives what it did.
    QString step()
    {
        const unsigned choice = m_random() % 20;
        if (choice == 0) {
            m_catalog = files().build();
            return "fold";
        }
        if (choice == 1) {
            m_catalog = files().open().value();
            return "reopen";
        }
        const bool brings = choice < 14 || m_sources.size() == 1;
        if (choice >= 12 && m_sources.size() > 1)
            removeAny();
        if (choice == 2 && !m_removed.empty())
            bringBackAny();
        else if (brings)
            add(1 + m_random() % 9);
        m_catalog = files().derive(m_catalog);
        return "change";
    }

    /// Empty if the catalog, with and without amendments, says what one from scratch does.
    QString difference()
    {
        const QTemporaryDir elsewhere;
        const Catalog fromScratch = CatalogFiles(elsewhere.path(), m_sources).build();
        QString asBuilt = differenceOf(m_catalog, fromScratch);
        if (!asBuilt.isEmpty() || m_random() % 3 > 0)
            return asBuilt;
        const unsigned seed = m_random();
        const QString amended =
            differenceOf(amendedAtRandom(m_catalog, seed), amendedAtRandom(fromScratch, seed));
        return amended.isEmpty() ? amended : "Amended: " + amended;
    }

    qsizetype fileCount() const
    {
        std::vector<uint64_t> ids;
        std::ranges::transform(m_sources, std::back_inserter(ids), &StoredSource::id);
        sweepCatalogs(m_folder.path(), {catalogPath(m_folder.path(), ids)});
        return QDir(m_folder.path()).entryList(QDir::Files).size();
    }

private:
    CatalogFiles files() const
    {
        const auto findRemoved = [removed = m_removed](uint64_t id) {
            const auto found = std::ranges::find(removed, id, &StoredSource::id);
            return found == removed.end() ? std::nullopt : std::optional(found->records);
        };
        return {m_folder.path(), m_sources, findRemoved};
    }

    void add(size_t records) { m_sources.push_back({m_ids(), RecordPack::of(m_records.next(records))}); }

    void removeAny()
    {
        const auto source = m_sources.begin() + 1 + std::ptrdiff_t(m_random() % (m_sources.size() - 1));
        if (m_random() % 4 > 0) // or else its file has expired
            m_removed.push_back(*source);
        m_sources.erase(source);
    }

    void bringBackAny()
    {
        const auto source = m_removed.begin() + std::ptrdiff_t(m_random() % m_removed.size());
        m_sources.insert(m_sources.begin() + 1, *source);
        m_removed.erase(source);
    }

    static Catalog amendedAtRandom(const Catalog& catalog, unsigned seed)
    {
        std::mt19937 random(seed);
        test::MessyRecords records(random);
        Amendments amendments;
        std::vector<std::string> handles;
        for (const PublicationId id : ordered(catalog, catalog.allVersions())) {
            if (random() % 20 == 0)
                amendments.entries.push_back({id, records.altered(catalog.record(id))});
            if (random() % 50 == 0)
                amendments.entries.push_back({{}, records.next()});
            if (random() % 40 == 0 && !catalog.authors(id).empty())
                handles.push_back(catalog.handle(catalog.authors(id).front()));
        }
        for (size_t index = 1; index < handles.size(); index += 2)
            amendments.samePeople.emplace_back(handles[index - 1], handles[index]);
        amendments.separateNames = {"Lio Waan"};
        return catalog.amended(amendments);
    }

    static QString differenceOf(const Catalog& catalog, const Catalog& expected)
    {
        const QStringList lines = test::describe(catalog);
        const QStringList expectedLines = test::describe(expected);
        const auto [line, expectedLine] = std::ranges::mismatch(lines, expectedLines);
        if (line == lines.end() && expectedLine == expectedLines.end())
            return {};
        return "\n  has      " + lines.value(line - lines.begin()) + "\n  expected " +
               expectedLines.value(expectedLine - expectedLines.begin());
    }

    std::mt19937 m_random;
    std::mt19937_64 m_ids;
    test::MessyRecords m_records;
    QTemporaryDir m_folder;
    SourceList m_sources;
    SourceList m_removed;
    Catalog m_catalog;
};

} // namespace

class SegmentsSuite : public QObject {
    Q_OBJECT

private slots:
    void anyHistoryGivesTheCatalogOfOneBuild()
    {
        const unsigned firstSeed = qEnvironmentVariableIntValue("CARREL_SEGMENTS_SEED");
        const unsigned histories = qEnvironmentVariable("CARREL_SEGMENTS_HISTORIES", "12").toUInt();
        int faults = 0;
        qsizetype mostFiles = 0;
        for (unsigned seed = firstSeed; seed < firstSeed + histories; ++seed) {
            History history(seed);
            for (int step = 0; step < 40; ++step) {
                const QString done = history.step();
                mostFiles = std::max(mostFiles, history.fileCount());
                if (const QString difference = history.difference(); !difference.isEmpty()) {
                    std::printf("Seed %u, step %d (%s): %s\n", seed, step, qPrintable(done),
                                qUtf8Printable(difference));
                    ++faults;
                    break;
                }
            }
        }
        QCOMPARE(faults, 0);
        QVERIFY2(mostFiles > 3, "The histories never had several segments");
        QVERIFY(mostFiles < 18);
    }

    /// A corrected record counts as if a source had it so, but for its say in the names of venues.
    void correctionsGiveThePeopleOfOneBuild()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            test::MessyRecords messy(random);
            std::vector<Record> records = messy.next(120);
            // No two are one publication.
            for (size_t index = 0; index < records.size(); ++index)
                records[index] = {.title = "Paper " + std::to_string(index),
                                  .authors = records[index].authors};
            const Catalog built = Catalog::of(records);
            Amendments amendments;
            for (const PublicationId id : built.allVersions().ids()) {
                if (random() % 6 > 0)
                    continue;
                Record& record = records[built.entriesOf(id).front().index];
                record.authors = messy.next().authors;
                amendments.entries.push_back({id, record});
            }
            QCOMPARE(authorsOfAll(built.amended(amendments)), authorsOfAll(Catalog::of(records)));
        }
    }

    void aCorrectionRenamesNoVenueOfOthers()
    {
        Record first = test::paper("A", {"Lio Wen"}, 2020, "Ring Days");
        first.venueKey = "conf/ring";
        Record second = first;
        second.title = "B";
        second.venue.clear();
        const Catalog built = Catalog::of(std::array{first, second});
        first.venue = "Other Days";
        const Catalog amended = built.amended({{{PublicationId(0), first}}});
        QCOMPARE(amended.record(amended.current(PublicationId(0))).venue, "Other Days");
        QCOMPARE(amended.record(amended.current(PublicationId(1))).venue, "Ring Days");
    }

    void inALargeCatalogAVenueIsRenamedByTheNextFold()
    {
        std::mt19937 random(1);
        std::vector<Record> records = test::randomRecords(random, 6'000);
        const auto atRingDays = [](const char* title, const char* venue) {
            Record record = test::paper(title, {"Lio Wen"}, 2020, venue);
            record.venueKey = "conf/ring";
            return record;
        };
        records.push_back(atRingDays("First", "Old Name"));
        const QTemporaryDir folder;
        SourceList sources{{1, RecordPack::of(records)}};
        const Catalog before = CatalogFiles(folder.path(), sources).build();
        sources.push_back(
            {2, RecordPack::of(std::array{atRingDays("A", "New Name"), atRingDays("B", "New Name")})});
        const CatalogFiles files(folder.path(), sources);
        for (const auto& [catalog, name] :
             {std::pair(files.derive(before), "Old Name"), {files.build(), "New Name"}}) {
            const VenueId venue = catalog.findVenue("conf/ring").value();
            QCOMPARE(catalog.venue(venue).name, name);
            QCOMPARE(test::titlesOf(catalog, catalog.ofVenue(venue)), QStringList({"A", "B", "First"}));
        }
    }

private:
    static QStringList authorsOfAll(const Catalog& catalog)
    {
        QStringList handles;
        for (const PublicationId id : ordered(catalog, catalog.allVersions()))
            for (const PersonId author : catalog.authors(id))
                handles << QString::fromStdString(catalog.handle(author));
        return handles;
    }
};

CARREL_SUITE(SegmentsSuite)
#include "segments_suite.moc"
