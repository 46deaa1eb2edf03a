// What commands cost: one that prints everything, and any in a library with much work in it.
#include "models/base/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/small_sources.h"

#include <QDir>
#include <QProcess>

namespace carrel::bench {
namespace {

void measurePrinting(Bench& bench)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const QStringList arguments{"search", "--format", "jsonl", "--library", bench.libraryFolder()};
    Bench::report("carrel search --format jsonl, of everything", secondsFor([&] {
                      process.start(CARREL_PROGRAM, arguments);
                      process.waitForFinished(-1);
                  }));
    if (process.exitCode() != 0)
        throw Error(process.readAllStandardError());
}

void compareCommands(const QString& library, const QString& empty)
{
    const QList<QStringList> commands{{"search", "toolkit", "--limit", "10"},
                                      {"collection", "list"},
                                      {"tag", "add", "tag%1", "title:carreltoolkit"},
                                      {"undo"},
                                      {"record", "add", "title=Another toolkit, number %1"}};
    for (const QStringList& command : commands) {
        std::map<QString, std::vector<double>> times;
        for (int round = 0; round < 7; ++round) {
            QStringList arguments = command;
            arguments.replaceInStrings("%1", QString::number(round));
            for (const QString& folder : {library, empty})
                times[folder].push_back(Bench::carrel(arguments + QStringList{"--library", folder}).seconds);
        }
        Bench::compareCost("  carrel " + command.mid(0, 2).join(u' '), percentile(times[library], 0.5),
                           "an empty library", percentile(times[empty], 0.5));
    }
}

void measureMuchWork(Bench& bench)
{
    const QString empty = bench.scratch("no work");
    const QString kept = bench.scratch("kept");
    const QString untagged = bench.copyOfLibrary("untagged");
    const auto run = [](const QString& library, const QStringList& arguments) {
        Bench::carrel(arguments + QStringList{"--library", library});
    };
    for (const QString& library : {empty, kept, untagged}) {
        QDir().mkpath(library);
        run(library, {"record", "add", "title=CarrelToolkit"});
    }

    writeFile(bench.scratch("kept.ttl"),
              SmallSources(bench.library()->snapshot().catalog).turtle(21'000).toStdString());
    run(kept, {"import", bench.scratch("kept.ttl")});
    run(kept, {"collection", "add", "Kept", "--all"});
    run(kept, {"source", "remove", "kept.ttl"});
    Bench::note("with 21,000 collected papers that no source has", {});
    compareCommands(kept, empty);

    run(untagged, {"tag", "add", "everything", "--all"});
    run(untagged, {"undo"});
    Bench::note("after tagging everything and undoing it", {});
    compareCommands(untagged, empty);
}

} // namespace

CARREL_BENCH(42, "printing", measurePrinting)
CARREL_BENCH(61, "much-work", measureMuchWork)

} // namespace carrel::bench
