#include "models/base/error.h"
#include "models/session/tasks.h"
#include "tests/support/gate.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace carrel;
using test::Gate;

class TaskQueueSuite : public QObject {
    Q_OBJECT

    QStringList m_worked;
    QStringList m_delivered;

    /// A task that does `first`, and then notes its name.
    Task noting(const QString& name, const std::function<void(const Progress&)>& first = {})
    {
        const auto work = [=, this](const Progress& progress) {
            if (first)
                first(progress);
            m_worked << name;
        };
        return sequenced(work, [this, name] { m_delivered << name; });
    }

    static void deliverAtOnce(const TaskQueue& queue)
    {
        connect(&queue, &TaskQueue::finished, &queue, [](const std::function<void()>& sequel) {
            if (sequel)
                sequel();
        });
    }

private slots:
    void init()
    {
        m_worked.clear();
        m_delivered.clear();
    }

    void allRunInTheirOrder()
    {
        TaskQueue queue;
        deliverAtOnce(queue);
        QStringList names;
        for (int number = 0; number < 50; ++number) {
            names << QString::number(number);
            queue.add(names.back(), this, noting(names.back()));
        }
        QCOMPARE(queue.title(), "0");
        QTRY_VERIFY(!queue.busy());
        QCOMPARE(m_worked, names);
        QCOMPARE(m_delivered, names);
    }

    void failingOrCancellingOneDropsNoOther()
    {
        TaskQueue queue;
        deliverAtOnce(queue);
        const QSignalSpy failures(&queue, &TaskQueue::failed);
        const QSignalSpy cancellations(&queue, &TaskQueue::cancelled);
        const Gate gate;
        queue.add("Waiting", this, noting("cancelled", [gate](const Progress& progress) {
                      gate.pass();
                      progress.check();
                  }));
        queue.add("Saving", this, noting("failed", [](const Progress&) { throw Error("The disk is full"); }));
        queue.add("Copying", this, noting("last", [](const Progress& progress) { progress.check(); }));
        queue.cancel();
        gate.open();
        QTRY_VERIFY(!queue.busy());
        QCOMPARE(m_delivered, QStringList{"last"});
        QCOMPARE(cancellations.size(), 1);
        QCOMPARE(QList<QVariantList>(failures), QList<QVariantList>({{"Saving", "The disk is full"}}));
    }

    void withItsContextGoneATaskRunsButDeliversNothing()
    {
        TaskQueue queue;
        deliverAtOnce(queue);
        {
            const QObject dialog;
            queue.add({}, &dialog, noting("orphan"));
        }
        QTRY_VERIFY(!queue.busy());
        QCOMPARE(m_worked, QStringList{"orphan"});
        QVERIFY(m_delivered.isEmpty());
    }

    void finishAllNeedsNoEventLoop()
    {
        TaskQueue queue;
        queue.add({}, this, noting("running", [](const Progress& progress) { progress.check(); }));
        queue.add({}, this, noting("failed", [](const Progress&) { throw Error("The disk is full"); }));
        queue.add({}, this, noting("waiting"));
        QTest::ignoreMessage(QtWarningMsg, "The disk is full");
        queue.finishAll();
        QCOMPARE(m_worked, QStringList({"running", "waiting"}));
        QVERIFY(!queue.busy());
    }

    void anEditWaitsForTheViewButNotForAnImport()
    {
        Tasks tasks;
        const QSignalSpy changes(&tasks, &Tasks::libraryMayHaveChanged);
        const Gate gate;
        tasks.run({}, this, [gate](const Progress&) { gate.pass(); }, [] {});
        const auto endImport = qScopeGuard([&] { gate.open(); });
        tasks.edit({}, this, [](const Progress&) {}, [this] { m_delivered << "edit"; });
        QTRY_COMPARE(changes.size(), 1);
        QVERIFY(m_delivered.isEmpty());
        tasks.deliver();
        QCOMPARE(m_delivered, QStringList{"edit"});
    }

    void aReadDeliversAtOnceAndAsksForNoReload()
    {
        Tasks tasks;
        const QSignalSpy changes(&tasks, &Tasks::libraryMayHaveChanged);
        tasks.read({}, this, [](const Progress&) {}, [this] { m_delivered << "read"; });
        QTRY_COMPARE(m_delivered, QStringList{"read"});
        QVERIFY(changes.isEmpty());
    }

    void theEditsOfAClosedWindowAreMade()
    {
        {
            Tasks tasks;
            for (const char* name : {"one", "two", "three"})
                tasks.edit({}, this, [this, name](const Progress&) { m_worked << name; }, [] {});
        }
        QCOMPARE(m_worked, QStringList({"one", "two", "three"}));
    }
};

CARREL_SUITE(TaskQueueSuite)
#include "task_queue_suite.moc"
