#include "models/base/files.h"
#include "models/catalog/storage/pack.h"
#include "models/library/sources/starter.h"
#include "models/search/query.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <filesystem>

using namespace carrel;
using test::paper;

class SourcesSuite : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_files;
    std::optional<QTemporaryDir> m_library;

    ImportReport import(const QString& name, const std::vector<Record>& records,
                        const ImportFilter& filter = {}, const Progress& progress = {})
    {
        writeFile(m_files->filePath(name), test::turtleOf(records).toStdString());
        const ImportReport report =
            Sources(m_library->path()).import(inputsAt({m_files->filePath(name)}), filter, progress);
        QFile::remove(m_files->filePath(name));
        return report;
    }

    /// As a new process would see it, after any damage has been found.
    QStringList titles() const
    {
        Sources sources(m_library->path());
        const auto readAll = [&] {
            const Catalog catalog = sources.load().catalog;
            return test::titlesOf(catalog, select(parseQuery("-nothing"), catalog));
        };
        try {
            return readAll();
        } catch (const DamagedCatalog&) {
            return readAll();
        }
    }

    QStringList stored(const QString& pattern = "*") const
    {
        QStringList paths;
        for (QDirIterator files(m_library->path(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        return paths;
    }

private slots:
    void init()
    {
        m_files.emplace();
        m_library.emplace();
    }

    void sourcesAreAddedReplacedRemovedAndRestored()
    {
        QCOMPARE(import("a.ttl", {paper("A", {"Lio Wen"}), paper("B", {"Lio Wen"})}).added, 2U);
        const ImportReport second = import("b.ttl", {paper("B", {"Lio Wen"}), paper("C", {})});
        QCOMPARE(std::pair(second.added, second.merged), (std::pair<size_t, size_t>(1, 1)));
        QCOMPARE(import("a.ttl", {paper("B", {"Lio Wen"}), paper("D", {})}).added, 1U);
        QCOMPARE(titles(), QStringList({"B", "C", "D"}));

        Sources sources(m_library->path());
        const Catalog catalog = sources.load().catalog;
        QCOMPARE(test::titlesOf(catalog, publicationsFrom(catalog, 1)), QStringList({"B", "C"}));
        QCOMPARE(sourcesOf(catalog, select(parseQuery("title:b"), catalog).ids().at(0)),
                 std::vector<size_t>({0, 1}));

        const Source removed = sources.load().sources.at(1);
        sources.remove("b.ttl", {});
        QCOMPARE(titles(), QStringList({"B", "D"}));
        QCOMPARE(test::titlesOf(catalog, catalog.works()), QStringList({"B", "C", "D"})); // browsing goes on
        QVERIFY(sources.exchange({}, {&removed, 1}, {}));
        QCOMPARE(titles(), QStringList({"B", "C", "D"}));
    }

    void aFilterKeepsOnlyItsMatches()
    {
        const ImportFilter filter{"ring",
                                  [](const Catalog& batch) { return select(parseQuery("ring"), batch); }};
        QCOMPARE(import("a.ttl", {paper("Tree", {}), paper("Ring", {}), paper("Mesh", {})}, filter).leftOut,
                 2U);
        QCOMPARE(titles(), QStringList{"Ring"});
    }

    void aCancelledOrFailedImportChangesNothing()
    {
        import("a.ttl", {paper("A", {})});
        const QStringList before = stored();
        const Progress progress;
        const ImportFilter stopping{"", [&](const Catalog& batch) {
                                        if (!batch.works().empty())
                                            progress.stop();
                                        return batch.works();
                                    }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, import("a.ttl", {paper("B", {})}, stopping, progress));
        QVERIFY(!import("a.ttl", {}).files.at(0).read.failure.isEmpty());
        QCOMPARE(stored(), before);
        QCOMPARE(titles(), QStringList{"A"});
    }

    void aDamagedCatalogIsRebuilt()
    {
        std::mt19937 random(3);
        import("a.ttl", test::randomRecords(random, 3'000));
        const QStringList expected = titles();
        const QString path = stored("*.catalog").at(0);
        const std::string whole = readFile(path).toStdString();
        for (int round = 0; round < 40; ++round) {
            std::string damaged = whole;
            const size_t at = round % 4 == 0 ? whole.size() - 1 - random() % 400 : random() % whole.size();
            round % 5 == 0 ? damaged.resize(round == 0 ? 0 : at) : void(damaged[at] ^= 0x55);
            writeFile(path, damaged);
            QCOMPARE(titles(), expected);
        }
        QVERIFY(QFile::remove(path));
        QCOMPARE(titles(), expected);
    }

    void aDamagedSourceIsNamedAndTheRestOpens()
    {
        import("a.ttl", {paper("A", {})});
        const QString path = stored("*.records").at(0);
        import("b.ttl", {paper("B", {})});
        writeFile(path, readFile(path).replace('A', 'Z').toStdString());
        QCOMPARE(titles(), QStringList{"B"});
        QVERIFY(Sources(m_library->path()).load().sources.at(0).damaged);
        import("a.ttl", {paper("A", {})});
        QCOMPARE(titles(), QStringList({"A", "B"}));
    }

    void aNewerLibraryIsRefusedUntouched()
    {
        writeFile(m_library->filePath("sources.json"), R"({"format": 3})");
        QVERIFY_THROWS_EXCEPTION(Error, titles());
        QVERIFY_THROWS_EXCEPTION(Error, import("a.ttl", {paper("A", {})}));
        QCOMPARE(readFile(m_library->filePath("sources.json")), R"({"format": 3})");
    }

    void theStarterCollectionIsClean()
    {
        const ImportReport report =
            Sources(m_library->path()).import(std::array{starterCollection()}, {}, {});
        QVERIFY(report.added >= 150 && report.merged == 0 && report.files.at(0).read.remarks.empty());
    }

    void sourcesOfVersionOneOpen()
    {
        std::filesystem::copy(FIXTURES "/version-1", m_library->path().toStdString(),
                              std::filesystem::copy_options::recursive);
        QCOMPARE(titles(), QStringList({"Lazy Gradients.", "Unordered Authors.", "When p < q & q > r."}));
        const Catalog catalog = Sources(m_library->path()).load().catalog;
        const Record record = catalog.record(catalog.find("dblp:journals/tests/OruW20").at(0));
        QCOMPARE(namesOf(record.authors), QStringList({"Mei-Lan Oru", "Lio Wen"}));
        QCOMPARE(venueAndYear(record), "J. Tests 2020");
        QCOMPARE(record.order, AuthorOrder::Known);
        QCOMPARE(catalog.find("doi:10.5555/lazy").size(), 1);
    }
};

CARREL_SUITE(SourcesSuite)
#include "sources_suite.moc"
