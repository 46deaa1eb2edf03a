#include "models/base/error.h"
#include "models/base/parallel.h"
#include "tests/support/suite.h"

#include <random>

using namespace carrel;

class ParallelSuite : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("threads");
        QTest::newRow("one thread") << QByteArray("1");
        QTest::newRow("five threads") << QByteArray("5");
    }

    void init()
    {
        QFETCH_GLOBAL(QByteArray, threads);
        qputenv("CARREL_THREADS", threads);
    }

    void cleanup() { qunsetenv("CARREL_THREADS"); }

    void everyIndexIsVisitedOnce()
    {
        for (const size_t count : {0, 1, 3, 1'000}) {
            std::vector<std::atomic<int>> visits(count);
            std::vector<unsigned> workers(count);
            parallelFor(count, [&](size_t index, unsigned worker) {
                ++visits[index];
                workers[index] = worker;
            });
            QVERIFY(std::ranges::all_of(visits, [](int times) { return times == 1; }));
            QVERIFY(std::ranges::all_of(workers, [](unsigned worker) { return worker < workerCount(); }));
        }
    }

    void rangesCoverTheCount()
    {
        std::vector<size_t> ends(3);
        parallelRanges(25, 10, [&](size_t begin, size_t end, unsigned) { ends.at(begin / 10) = end; });
        QCOMPARE(ends, (std::vector<size_t>{10, 20, 25}));
    }

    void aFailureIsRethrownAndEndsTheWork()
    {
        std::atomic<unsigned> started = 0;
        const auto fail = [&](size_t, unsigned) {
            ++started;
            throw Error("no room");
        };
        QVERIFY_THROWS_EXCEPTION(Error, parallelFor(1'000, fail));
        QVERIFY(started <= workerCount());
    }

    void sortsAsTheStandardSortDoes()
    {
        std::mt19937 random(1);
        for (const size_t size : {0, 1, 20'001, 150'003}) {
            std::vector<unsigned> values(size);
            std::ranges::generate(values, [&] { return random() % 5'000; });
            std::vector<unsigned> expected = values;
            std::ranges::sort(expected, std::greater());
            parallelSort(values, std::greater(), {});
            QVERIFY(values == expected);
        }
    }

    void aStoppedSortIsCancelled()
    {
        std::vector<int> values{3, 1, 2};
        const Progress progress;
        progress.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelSort(values, std::less(), progress));
    }
};

CARREL_SUITE(ParallelSuite)
#include "parallel_suite.moc"
