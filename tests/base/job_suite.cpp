#include "models/base/guarded.h"
#include "models/base/job.h"
#include "tests/support/gate.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QThread>

using namespace carrel;
using test::Gate;

class JobSuite : public QObject {
    Q_OBJECT

private slots:
    void worksElsewhereAndDeliversHere()
    {
        Job job;
        const QSignalSpy changes(&job, &Job::busyChanged);
        Qt::HANDLE worker = nullptr;
        Qt::HANDLE receiver = nullptr;
        job.start([](const Progress&) { return QThread::currentThreadId(); },
                  [&](Qt::HANDLE thread) {
                      worker = thread;
                      receiver = QThread::currentThreadId();
                  });
        QVERIFY(job.busy());
        QTRY_VERIFY(!job.busy());
        QCOMPARE(receiver, QThread::currentThreadId());
        QVERIFY(worker && worker != receiver);
        QCOMPARE(QList<QVariantList>(changes), QList<QVariantList>({{true}, {false}}));
    }

    void aNewStartVoidsTheLast()
    {
        Job job;
        const Gate gate;
        std::atomic<bool> wasToldToStop = false;
        std::atomic<bool> secondRan = false;
        QStringList delivered;
        const auto deliver = [&](const char* name) { delivered << name; };
        const auto first = [&](const Progress& progress) {
            gate.pass();
            wasToldToStop = progress.stopped();
            return "first";
        };
        const auto second = [&](const Progress&) {
            secondRan = true;
            return "second";
        };
        job.start(first, deliver);
        gate.waitForArrival();
        job.start(second, deliver);
        job.start([](const Progress&) { return "third"; }, deliver);
        gate.open();
        QTRY_VERIFY(!job.busy());
        QCOMPARE(delivered, QStringList{"third"});
        QVERIFY(wasToldToStop);
        QVERIFY(!secondRan);
    }

    void cancellingDropsAResultThatIsReady()
    {
        Job job;
        bool delivered = false;
        job.start([](const Progress&) {}, [&] { delivered = true; });
        job.wait();
        job.cancel();
        QTRY_VERIFY(!job.busy());
        QVERIFY(!delivered);
    }

    void stoppedWorkIsNoFailure()
    {
        Job job;
        const QSignalSpy failures(&job, &Job::failed);
        const Gate gate;
        bool delivered = false;
        const auto work = [gate](const Progress& progress) {
            gate.pass();
            progress.check();
        };
        job.start(work, [&] { delivered = true; });
        job.progress().stop();
        gate.open();
        QTRY_VERIFY(!job.busy());
        QVERIFY(!delivered);
        QVERIFY(failures.isEmpty());
    }

    void failuresOfWorkAndOfDeliveryAreTold()
    {
        Job job;
        const QSignalSpy failures(&job, &Job::failed);
        job.start([](const Progress&) { throw Error("in the work"); }, [] {});
        QTRY_VERIFY(!job.busy());
        job.start([](const Progress&) {}, [] { throw Error("in the delivery"); });
        QTRY_VERIFY(!job.busy());
        QCOMPARE(QList<QVariantList>(failures), QList<QVariantList>({{"in the work"}, {"in the delivery"}}));
    }

    void aVoidedFailureIsNotTold()
    {
        Job job;
        const QSignalSpy failures(&job, &Job::failed);
        job.start([](const Progress&) { throw Error("too late"); }, [] {});
        job.cancel();
        QTRY_VERIFY(!job.busy());
        QVERIFY(failures.isEmpty());
    }

    void failuresThatNobodyHearsGoToOnePlace()
    {
        const QSignalSpy unheard(&UnheardFailures::instance(), &UnheardFailures::failed);
        Job job;
        job.start([](const Progress&) { throw Error("of a job"); }, [] {});
        QTRY_VERIFY(!job.busy());
        QCOMPARE(guarded([] { return QString("whole"); }), "whole");
        QCOMPARE(guarded([]() -> QString { throw Error("of a read"); }), QString());
        QCOMPARE(QList<QVariantList>(unheard), QList<QVariantList>({{"of a job"}, {"of a read"}}));
    }

    void destructionStopsTheWorkAndDoesNotWait()
    {
        const Gate gate;
        auto owned = std::make_shared<int>();
        const std::weak_ptr<int> ownedByWork = owned;
        bool delivered = false;
        std::optional<Job> job(std::in_place);
        job->start([gate, owned = std::move(owned)](const Progress&) { gate.pass(); },
                   [&] { delivered = true; });
        const Progress progress = job->progress();
        gate.waitForArrival();

        job.reset();
        QVERIFY(progress.stopped());
        QVERIFY(!ownedByWork.expired());
        gate.open();
        QTRY_VERIFY(ownedByWork.expired());
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }
};

CARREL_SUITE(JobSuite)
#include "job_suite.moc"
