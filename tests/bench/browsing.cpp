// Opening a library, and how long the window is ever busy while one browses.
#include "tests/bench/bench.h"
#include "tests/bench/timed_window.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>

namespace carrel::bench {
namespace {

void measureOpening(Bench& bench)
{
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 9; ++round)
        for (size_t index = 0; const QString& folder : {bench.libraryFolder(), bench.scratch("empty")})
            times[index++].push_back(
                Bench::run(QCoreApplication::applicationFilePath(), {"--open", folder}).seconds);
    Bench::compare("start to first painted rows", percentile(times[0], 0.5), "an empty library",
                   percentile(times[1], 0.5));
    Bench::report("carrel search learning",
                  Bench::carrel({"search", "--library", bench.libraryFolder(), "learning"}).seconds);
}

QString privateMemory()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QString("%1 MB").arg(QRegularExpression(R"(RssAnon:\s*(\d+))").match(text).captured(1).toInt() /
                                1024);
}

void measureBrowsing(Bench& bench)
{
    TimedWindow driven(bench.library());
    driven.settle();
    const auto stallOf = [&](const std::function<void()>& act) {
        const double acting = secondsFor(act);
        return std::max(acting, driven.settle());
    };
    const auto measure = [&](const QString& what, const std::function<void()>& act) {
        double stall = 0;
        const double seconds = secondsFor([&] { stall = stallOf(act); });
        Bench::note(what,
                    QString("longest stall %1; all done in %2").arg(duration(stall), duration(seconds)));
    };
    const auto sortEachColumn = [&] {
        ListingTable& table = driven.tables->currentTable();
        const int first = table.listing().sortColumn();
        std::pair<double, QString> stall;
        std::pair<double, QString> slowest;
        for (int column = 0; const ListingModel::Column& described : table.listing().columns()) {
            const auto sort = [&] {
                table.horizontalHeader()->setSortIndicator(column++, Qt::AscendingOrder);
            };
            slowest = std::max(
                slowest, {secondsFor([&] { stall = std::max(stall, {stallOf(sort), described.title}); }),
                          described.title});
        }
        stallOf([&] { table.horizontalHeader()->setSortIndicator(first, Qt::DescendingOrder); });
        Bench::note("  sorting by each column",
                    QString("longest stall %1 (%4); slowest, %2, done in %3")
                        .arg(duration(stall.first), slowest.second, duration(slowest.first), stall.second));
    };

    ListingTable& table = driven.tables->publications();
    measure("Select All", [&] { table.selectAll(); });
    double scrolling = 0;
    for (int step = 0; step <= 100; ++step)
        scrolling = std::max(scrolling, stallOf([&] {
                                 table.verticalScrollBar()->setValue(table.verticalScrollBar()->maximum() /
                                                                     100 * step);
                             }));
    Bench::note("scrolling through all rows in 100 jumps", "longest stall " + duration(scrolling));
    sortEachColumn();
    for (const int tab : {1, 2}) {
        measure("opening " + driven.tables->title(tab), [&] { driven.tables->setCurrentIndex(tab); });
        sortEachColumn();
    }
    driven.tables->setCurrentIndex(0);
    driven.settle();
    Bench::note("private memory after all that", privateMemory());
}

} // namespace

CARREL_BENCH(20, "opening", measureOpening)
CARREL_BENCH(21, "browsing", measureBrowsing)

} // namespace carrel::bench
