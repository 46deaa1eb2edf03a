// Other processes work on the library while they are killed, run out of room, or race each other.
#include "models/base/error.h"
#include "models/library/work/backups.h"
#include "models/library/work/store.h"
#include "tests/library/edits/desk.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <csignal>
#include <set>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace carrel;
using namespace carrel::test;

namespace {

enum Outcome { Succeeded, Refused, Wrong, Killed };

pid_t spawn(const std::function<bool()>& work)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    try {
        _exit(work() ? Succeeded : Wrong);
    } catch (const Error&) {
        _exit(Refused);
    }
}

Outcome outcomeOf(pid_t child)
{
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFEXITED(status))
        return Outcome(WEXITSTATUS(status));
    return WTERMSIG(status) == SIGKILL ? Killed : Wrong;
}

void dieAfter(qint64 nanoseconds)
{
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGKILL;
    timer_t timer{};
    const itimerspec delay{{}, {nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000}};
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 || timer_settime(timer, 0, &delay, nullptr) != 0)
        _exit(Wrong);
}

constexpr int paperCount = 40;

/// Every third step imports a larger source. The others write the step's number into every note.
void takeStep(Library& library, int step)
{
    if (step % 3 == 0)
        return importPapers(library, "growing.ttl", studies(step + 1, 1000));
    const Snapshot seen = library.snapshot();
    library.edit(seen, [&](Editor& editor) {
        setNotes(editor, seen.select("source:a.ttl").ids(), QString::number(step));
    });
}

/// The last step that the library shows, or -1 if it shows part of one, or a step without the one before.
int stepShownBy(const QString& folder)
{
    const Snapshot snapshot = Library(folder).snapshot();
    Store(userDataPath(folder)).checkIntegrity();
    const QString note = snapshot.user.marks(snapshot.select("source:a.ttl").ids().at(0)).note;
    const int imported = int(snapshot.select("source:growing.ttl").count()) - 1;
    const int last = std::max(note.toInt(), imported);
    const bool whole = snapshot.select("note:\"" + note + '"').count() == paperCount;
    return whole && imported == last / 3 * 3 && note.toInt() == last - (last % 3 == 0) ? last : -1;
}

void takeFirstSteps(Desk& desk)
{
    desk.import("a.ttl", studies(paperCount));
    takeStep(desk.library, 0);
    takeStep(desk.library, 1);
}

} // namespace

class SafetySuite : public QObject {
    Q_OBJECT

private slots:
    void twoHundredKillsLoseNothing()
    {
        Desk desk;
        takeFirstSteps(desk);
        QElapsedTimer clock;
        clock.start();
        for (int step = 2; step <= 4; ++step)
            takeStep(desk.library, step);
        const qint64 threeSteps = clock.nsecsElapsed();
        void* shared = mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        auto& acknowledged = *new (shared) std::atomic<int>(4);
        std::mt19937_64 random(7);
        for (int kills = 0; kills < 200; ++kills) {
            const qint64 life = 1 + qint64(random() % (2 * threeSteps));
            const auto work = [&]() -> bool {
                dieAfter(life);
                for (Library library(desk.library.folder());; ++acknowledged)
                    takeStep(library, acknowledged + 1);
            };
            QCOMPARE(outcomeOf(spawn(work)), Killed);
            const int shown = stepShownBy(desk.library.folder());
            QVERIFY2(shown == acknowledged || shown == acknowledged + 1,
                     qPrintable(QString("step %1 for %2").arg(shown).arg(acknowledged.load())));
            acknowledged = shown;
        }
        QVERIFY(acknowledged > 10);
        munmap(shared, sizeof(int));
    }

    void fullDiskLeavesTheOldState()
    {
        Desk desk;
        takeFirstSteps(desk);
        for (const int step : {2, 3}) {
            int refusals = 0;
            for (rlim_t room = 0;; room += 1500) {
                const Outcome outcome = outcomeOf(spawn([&] {
                    const rlimit limit{room, room};
                    signal(SIGXFSZ, SIG_IGN);
                    setrlimit(RLIMIT_FSIZE, &limit);
                    Library library(desk.library.folder());
                    takeStep(library, step);
                    return true;
                }));
                QCOMPARE(stepShownBy(desk.library.folder()), outcome == Succeeded ? step : step - 1);
                if (outcome == Succeeded)
                    break;
                QCOMPARE(outcome, Refused);
                QVERIFY(++refusals < 1000);
            }
            QVERIFY(refusals > 1);
        }
    }

    void readOnlyFolderCanBeReadAndCited()
    {
        Desk desk;
        takeFirstSteps(desk);
        const auto allow = [&](mode_t mode) {
            chmod(qPrintable(desk.folder.path()), mode);
            for (QDirIterator entries(desk.folder.path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                                      QDirIterator::Subdirectories);
                 entries.hasNext();)
                chmod(qPrintable(entries.next()), mode);
        };
        const auto asReader = [&](const std::function<bool(Library&)>& work) {
            return outcomeOf(spawn([&] {
                constexpr uid_t nobody = 65534; // permissions do not bind root
                if (geteuid() == 0 && seteuid(nobody) != 0)
                    return false;
                Library library(desk.library.folder());
                return work(library);
            }));
        };
        allow(0555);
        const Outcome reading = asReader([](Library& library) {
            const Snapshot seen = library.snapshot();
            const auto propose = [](const Record&) { return "key"; };
            const std::vector<PublicationId> ids = seen.select("note:1").ids();
            const auto keys = citationKeys(&library, seen, ids, propose);
            return std::set(keys.begin(), keys.end()).size() == paperCount &&
                   citationKeys(&library, seen, {&ids[1], 1}, propose).front() == keys[1];
        });
        const Outcome editing = asReader([](Library& library) {
            takeStep(library, 2);
            return true;
        });
        allow(0700);
        QCOMPARE(reading, Succeeded);
        QCOMPARE(editing, Refused);
        QCOMPARE(stepShownBy(desk.library.folder()), 1);
    }

    void eightWritersKeepEveryEdit()
    {
        constexpr int writers = 8;
        constexpr int edits = 15;
        Desk desk;
        desk.import("a.ttl", studies(writers * edits));
        std::vector<pid_t> children(writers);
        for (int writer = 0; writer < writers; ++writer) {
            children[writer] = spawn([&] {
                Library library(desk.library.folder());
                for (int edit = 0; edit < edits; ++edit) {
                    const Snapshot seen = library.snapshot();
                    const auto own = seen.select(QString("\"study%1\"").arg(writer * edits + edit)).ids();
                    if (edit == writer)
                        importPapers(library, QString("%1.ttl").arg(writer), studies(1, 1000 + writer));
                    library.edit(seen, [&](Editor& editor) {
                        addToCollection(editor, own, "Shared");
                        appendToNotes(editor, seen.select("\"study0\"").ids(),
                                      QString("%1.%2").arg(writer).arg(edit));
                    });
                    citationKeys(&library, seen, own, [](const Record&) { return "same"; });
                }
                return true;
            });
        }
        for (const pid_t child : children)
            QCOMPARE(outcomeOf(child), Succeeded);
        const Snapshot snapshot = desk.now();
        QCOMPARE(snapshot.user.collections().size(), 1);
        QCOMPARE(snapshot.sources.size(), writers + 1);
        QCOMPARE(desk.marks("\"study0\"").note.split("\n\n").size(), writers * edits);
        QSet<QString> keys;
        snapshot.select("in:Shared is:cited").forEach([&](PublicationId id) {
            keys << snapshot.user.marks(id).citationKey.c_str();
        });
        QCOMPARE(keys.size(), writers * edits);
    }
};

CARREL_SUITE(SafetySuite)
#include "safety_suite.moc"
