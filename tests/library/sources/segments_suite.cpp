// A library whose catalog is in several segments: folding, sharing files, and being killed.
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/catalog/catalog_files.h"
#include "models/catalog/ordering.h"
#include "models/library/edits/marks.h"
#include "models/library/library.h"
#include "models/library/work/ledger.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <filesystem>
#include <thread>

using namespace carrel;

class SegmentsSuite : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::mt19937 m_random;
    int m_keys = 0;

    QString libraryPath() const { return m_folder->filePath("library"); }
    QStringList catalogFiles() const { return QDir(libraryPath()).entryList({"*.catalog*"}); }

    QString write(const QString& name, size_t count)
    {
        std::vector<Record> records = test::randomRecords(m_random, count);
        for (Record& record : records)
            record.key = "tr/made/P" + std::to_string(m_keys++);
        const QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, test::turtleOf(records).toStdString());
        return path;
    }

    ImportReport import(Library& library, const QString& name, size_t count)
    {
        return library.import(inputsAt({write(name, count)}));
    }

    /// Adds small sources until a fold is due.
    void clutter(Library& library)
    {
        import(library, "large.ttl", 4'000);
        for (int number = 0; !isWorthFolding(library.snapshot().catalog); ++number)
            import(library, QString("small%1.ttl").arg(number), 90);
    }

    static QStringList contentsOf(const Snapshot& snapshot)
    {
        QStringList lines;
        for (const PublicationId id : ordered(snapshot.catalog, snapshot.catalog.allVersions())) {
            QString& line = lines.emplace_back(qt(snapshot.catalog.identifierOf(id)));
            for (const PersonId author : snapshot.catalog.authors(id))
                line += u' ' + qt(snapshot.catalog.handle(author));
            line += snapshot.user.marks(id).starred ? " starred" : "";
        }
        return lines;
    }

    /// What the library says with all that is derived made anew.
    QStringList contentsFromScratch() const
    {
        const QTemporaryDir copy;
        std::filesystem::copy(libraryPath().toStdString(), copy.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        for (const QString& derived : QDir(copy.path()).entryList({"*.catalog", "*.cache"}))
            QFile::remove(copy.filePath(derived));
        return contentsOf(Library(copy.path()).snapshot());
    }

    static void star(Library& library, const QString& query, bool starred = true)
    {
        const Snapshot seen = library.snapshot();
        library.edit(seen, [&](Editor& editor) { setStar(editor, seen.select(query).ids(), starred); });
    }

private slots:
    void init() { m_folder.emplace(); }

    void aSmallSourceLeavesTheLargeSegmentAsItIs()
    {
        Library library(libraryPath());
        import(library, "large.ttl", 2'000);
        const QStringList large = catalogFiles();
        QCOMPARE(import(library, "small.ttl", 30).added, 30U);
        QCOMPARE(catalogFiles().size(), 2);
        QVERIFY(catalogFiles().contains(large.front()));
        QCOMPARE(contentsOf(Library(libraryPath()).snapshot()), contentsFromScratch());
        library.removeSource("small.ttl");
        QCOMPARE(catalogFiles(), large);
    }

    void aFoldChangesNothingAndCanBeCancelled()
    {
        Library library(libraryPath());
        clutter(library);
        star(library, "ring");
        Library other(libraryPath());
        const QStringList before = contentsOf(other.snapshot());
        const QByteArray revision = other.revision();

        const Progress stopped;
        stopped.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, library.fold(stopped));
        QVERIFY(catalogFiles().size() > 1);
        library.fold();
        QCOMPARE(catalogFiles().size(), 1);
        QVERIFY(other.revision() != revision);
        QCOMPARE(contentsOf(other.snapshot()), before);
    }

    void whatHappensDuringAFoldIsKept()
    {
        Library library(libraryPath());
        clutter(library);
        std::jthread folding([&] { Library(libraryPath()).fold(); });
        for (int number = 0; number < 4; ++number) {
            import(library, QString("late%1.ttl").arg(number), 5);
            star(library, QString("source:late%1.ttl").arg(number));
        }
        folding.join();
        const Snapshot snapshot = library.snapshot();
        QCOMPARE(snapshot.select("is:starred").count(), 20U);
        QVERIFY(!isWorthFolding(snapshot.catalog));
        QCOMPARE(contentsOf(snapshot), contentsFromScratch());
    }

    void aLostSegmentIsMadeAgain()
    {
        Library library(libraryPath());
        import(library, "large.ttl", 2'000);
        const QString large = catalogFiles().front();
        import(library, "small.ttl", 30);
        const QStringList expected = contentsOf(library.snapshot());
        QVERIFY(QDir(libraryPath()).remove(large));
        QCOMPARE(contentsOf(Library(libraryPath()).snapshot()), expected);
    }

    void smallFilesShareAStoredFileAndStayApart()
    {
        Library library(libraryPath());
        for (int number = 0; number < 30; ++number)
            write(QString("files/%1/record.ttl").arg(number), 2);
        const std::vector<Input> inputs = inputsAt({m_folder->filePath("files")});
        QCOMPARE(library.import(inputs).added, 60U);
        QCOMPARE(QDir(libraryPath() + "/sources").entryList({"*.records"}).size(), 1);
        QCOMPARE(library.snapshot().select("source:\"record.ttl (30)\"").count(), 2U);

        // Files count as unchanged once their times can be trusted.
        QTRY_VERIFY(library.import(inputs).unchanged);
        QCOMPARE(library.removeSource("record.ttl (7)").snapshot.select("").count(), 58U);
        QCOMPARE(library.import(inputs).added, 2U);
        write("files/3/record.ttl", 3);
        QCOMPARE(library.import(inputs).added, 3U);
        // What did not change was not stored again.
        const QFileInfoList stored =
            QDir(libraryPath() + "/sources").entryInfoList({"*.records"}, QDir::Files, QDir::Size);
        QVERIFY(stored.at(1).size() < stored.at(0).size() / 4);

        QVERIFY(QFile::remove(libraryPath() + "/sources.json"));
        Library(libraryPath()).sources().adoptStrays({});
        QCOMPARE(Library(libraryPath()).snapshot().select("").count(), 63U);
    }

    void muchWorkIsCachedAndSleepsOnceItIsUndone()
    {
        {
            Library library(libraryPath());
            import(library, "large.ttl", 5'000);
            star(library, "deep OR ring OR sparse");
            library.removeSource("large.ttl");
        }
        const QStringList caches = QDir(libraryPath()).entryList({"*.cache"});
        QCOMPARE(caches.size(), 1);
        const auto inANewProcess = [&](const std::function<void(Library&)>& change) {
            Library library(libraryPath());
            change(library);
            library.backUp();
            QCOMPARE(contentsOf(Library(libraryPath()).snapshot()), contentsFromScratch());
        };
        inANewProcess([](Library& library) { star(library, "key:tr/made/nothing OR year:2015", false); });
        for (int step = 0; step < 3; ++step)
            inANewProcess([](Library& library) { library.undo(); });
        QVERIFY(!Library(libraryPath()).snapshot().user.ledger().sleepers().ranges.empty());

        inANewProcess([](Library& library) { library.redo(); });
        const size_t starred = Library(libraryPath()).snapshot().select("is:starred").count();
        QVERIFY(starred > 2'000);
        inANewProcess([](Library& library) { library.undo(); });
        inANewProcess([&](Library& library) { import(library, "small.ttl", 5); });
        inANewProcess([](Library& library) { star(library, "year:2016"); });

        const QString cache = libraryPath() + u'/' + caches.front();
        writeFile(cache, readFile(cache).replace('\1', '\2').toStdString());
        inANewProcess([](Library&) {});
        QVERIFY(Library(libraryPath()).strays().isEmpty());
        // The latest copy has followed each edit, so it can stand in for the library's own file.
        const QStringList expected = contentsFromScratch();
        const QFileInfo latest = QDir(libraryPath() + "/backups").entryInfoList({"latest-*.sqlite"}).at(0);
        moveFile(latest.filePath(), libraryPath() + "/user.sqlite");
        QCOMPARE(contentsFromScratch(), expected);
    }

    void aSleepingItemFollowsItsCorrectedEntry()
    {
        const QString path = write("large.ttl", 3'000);
        Library window(libraryPath());
        window.import(inputsAt({path}));
        window.keepOwnHistory();
        star(window, "");
        star(window, "", false);

        QByteArray text = readFile(path);
        text.insert(text.indexOf("d:title \"") + 9, "Corrected at last: ");
        writeFile(path, text.toStdString());
        Library command(libraryPath());
        QVERIFY(!command.snapshot().user.ledger().sleepers().ranges.empty());
        QCOMPARE(command.import(inputsAt({path})).changed, 1U);

        const Snapshot undone = window.undo().snapshot;
        QCOMPARE(undone.select("").count(), 3'000U);
        QCOMPARE(undone.select("is:starred corrected").count(), 1U);
    }

    void aKillAtAnyMomentLeavesOneOfTwoStates()
    {
        {
            Library library(libraryPath());
            clutter(library);
            star(library, "sparse");
        }
        const size_t starred = Library(libraryPath()).snapshot().select("is:starred").count();
        int kills = 0;
        for (int round = 0; round < 30; ++round) {
            const Snapshot before = Library(libraryPath()).snapshot();
            const bool removes = round % 3 == 2 && before.sources.back().name.startsWith("round");
            const QStringList command =
                removes ? QStringList{"source", "remove", before.sources.back().name}
                        : QStringList{"import", write(QString("round%1.ttl").arg(round), 90)};
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/carrel",
                          command + QStringList{"--library", libraryPath()});
            if (!process.waitForFinished(int(m_random() % 120))) {
                process.kill();
                process.waitForFinished();
                ++kills;
            }
            const Snapshot after = Library(libraryPath()).snapshot();
            const auto grown = qint64(after.select("").count()) - qint64(before.select("").count());
            QVERIFY(grown == 0 || grown == (removes ? -90 : 90));
            QCOMPARE(after.select("is:starred").count(), starred);
            QCOMPARE(contentsOf(after), contentsFromScratch());
            QVERIFY(Library(libraryPath()).strays().isEmpty());
        }
        QVERIFY(kills > 0);
    }
};

CARREL_SUITE(SegmentsSuite)
#include "segments_suite.moc"
