#include "models/base/files.h"
#include "models/library/edits/restoring.h"
#include "models/library/work/database.h"
#include "tests/library/edits/desk.h"
#include "tests/support/suite.h"

using namespace carrel;
using namespace carrel::test;

namespace {

using WholeState = std::pair<std::vector<Fact>, std::vector<Record>>;

WholeState wholeStateOf(Library& library)
{
    const Snapshot snapshot = library.snapshot();
    std::vector<Record> works;
    snapshot.catalog.works().forEach([&](PublicationId id) { works.push_back(snapshot.catalog.record(id)); });
    std::ranges::sort(works);
    return {snapshot.user.ledger().allFacts(), works};
}

} // namespace

class HistorySuite : public QObject {
    Q_OBJECT

private slots:
    void anyEditsUndoneGiveEachEarlierState()
    {
        for (unsigned seed = 0; seed < 5; ++seed) {
            std::mt19937 random(seed);
            Desk desk;
            Library watcher(desk.library.folder());
            desk.import("a.ttl", studies(6));
            desk.import("b.ttl", studies(6, 4));
            std::vector states{wholeStateOf(desk.library)};
            for (int step = 0; step < 60; ++step) {
                if (step == 30)
                    desk.library.removeSource("b.ttl");
                else
                    editAtRandom(desk, random);
                if (WholeState state = wholeStateOf(desk.library); state != states.back())
                    states.push_back(std::move(state));
                QVERIFY(step % 7 != 0 || wholeStateOf(watcher) == states.back());
            }
            QVERIFY(states.size() > 30);
            for (size_t step = states.size() - 1; step-- > 0;) {
                const QString title = desk.library.undo().title;
                QVERIFY2(wholeStateOf(desk.library) == states[step], qPrintable(title));
            }
            QCOMPARE(desk.library.undo().title, "");
            for (size_t step = 1; step < states.size(); ++step) {
                const QString title = desk.library.redo().title;
                QVERIFY2(wholeStateOf(desk.library) == states[step], qPrintable(title));
            }
            Library reopened(desk.library.folder());
            QVERIFY(wholeStateOf(reopened) == states.back());
        }
    }

    void undoKeepsWhatOthersDidSince()
    {
        Desk desk;
        desk.import("a.ttl", studies(3));
        Library window(desk.library.folder());
        window.keepOwnHistory();
        const Snapshot seen = window.snapshot();
        window.edit(seen,
                    [&](Editor& editor) { addToCollection(editor, seen.select("study0").ids(), "Survey"); });
        const QByteArray revision = window.revision();
        desk.editAll("study1", addToCollection, "Survey");
        QVERIFY(window.revision() != revision);
        window.undo();
        QCOMPARE(desk.titlesIn("Survey"), QStringList{"Study1"});
    }

    void anEditOfAnOlderViewFindsTheCorrectedEntry()
    {
        Desk desk;
        Paper entry{"https://example.org/lazy", "Lazy Sparse Gradients on Rings"};
        desk.import("a.ttl", {entry});
        const Snapshot seen = desk.now();
        entry.year = 2019;
        desk.import("a.ttl", {entry});
        desk.library.edit(seen, [&](Editor& editor) { setStar(editor, seen.select("").ids(), true); });
        QCOMPARE(desk.one("is:starred year:2019"), desk.one(""));
    }

    void notesWrittenAtOnceAreBothKept()
    {
        Desk desk;
        desk.import("a.ttl", studies(1));
        desk.edit(setNote, desk.one(""), "From here", "");
        desk.edit(setNote, desk.one(""), "From there", "");
        QCOMPARE(desk.marks("").note, "From there\n\nFrom here");
    }

    void backupIsRestoredAsAnEdit()
    {
        std::mt19937 random(1);
        Desk desk;
        desk.import("a.ttl", studies(8));
        for (int step = 0; step < 30; ++step)
            editAtRandom(desk, random);
        const WholeState saved = wholeStateOf(desk.library);
        const Backup backup = makeBackup(desk.library.folder());
        for (int step = 0; step < 30; ++step)
            editAtRandom(desk, random);
        const WholeState later = wholeStateOf(desk.library);
        restoreBackup(desk.library, backup);
        QVERIFY(wholeStateOf(desk.library) == saved);
        desk.library.undo();
        QVERIFY(wholeStateOf(desk.library) == later);

        writeFile(userDataPath(desk.library.folder()), std::string(5000, 'x'));
        Library damaged(desk.library.folder());
        QVERIFY_THROWS_EXCEPTION(DamagedUserData, damaged.snapshot());
        restoreBackup(damaged, backup);
        QVERIFY(wholeStateOf(desk.library) == saved);
    }

    void backupsRoll()
    {
        Desk desk;
        desk.edit(createCollection, "One", "");
        desk.edit(createCollection, "Two", "");
        desk.edit(createCollection, "Three", "");
        QCOMPARE(backupsIn(desk.library.folder()).size(), 1);
        const QDateTime start({2100, 1, 1}, {0, 0}, Qt::UTC);
        for (int hours = 0; hours < 20 * 24; hours += 8)
            makeBackup(desk.library.folder(), start.addSecs(hours * 3600));
        const std::vector<Backup> backups = backupsIn(desk.library.folder());
        QCOMPARE(backups.size(), 8 + 11);
        QCOMPARE(backups.back().made, start.addDays(6).addSecs(16 * 3600));
    }

    void newerLibraryIsRefusedUntouched()
    {
        Desk desk;
        desk.edit(createCollection, "One", "");
        const QString path = userDataPath(desk.library.folder());
        Database(path).run("PRAGMA user_version = 3");
        const QByteArray bytes = readFile(path);
        const QStringList files = QDir(desk.library.folder()).entryList();
        QVERIFY_THROWS_EXCEPTION(Error, Library{desk.library.folder()});
        QVERIFY_THROWS_EXCEPTION(
            Error, desk.library.edit({}, [](Editor& editor) { createCollection(editor, "Two"); }));
        QCOMPARE(readFile(path), bytes);
        QCOMPARE(QDir(desk.library.folder()).entryList(), files);
    }

    void libraryOfVersionOneOpens()
    {
        Desk desk;
        writeFile(userDataPath(desk.library.folder()),
                  readFile(FIXTURES "/version-1/user.sqlite").toStdString());
        QCOMPARE(desk.titlesIn("Survey").join(' '), "Ring Lazy Toolkit");
        const Marks marks = desk.marks("key:wen2021 is:starred is:read tag:gpu year:2022 type:inproceedings");
        QCOMPARE(marks.note, "Größer als gedacht");
        QCOMPARE(marks.tags.at(0).colour, "#112233");
        QCOMPARE(desk.count("lazy versions:all"), 2);
        QCOMPARE(desk.marks("excluded:Survey").exclusions.at(0).reason, "Not a paper");
        QCOMPARE(desk.one("in:Tools"), desk.one("is:own"));
        QCOMPARE(desk.now().user.search("Rings").query, "ring");
        QCOMPARE(desk.count("new:Rings"), 0);
        desk.library.undo();
        QVERIFY(desk.now().user.searches().empty());
    }
};

CARREL_SUITE(HistorySuite)
#include "history_suite.moc"
