// What edits cost: many papers at once, and one paper in libraries of different sizes.
#include "models/curation/lists.h"
#include "models/curation/records.h"
#include "tests/bench/bench.h"

#include <QDir>

#include <filesystem>
#include <unistd.h>

namespace carrel::bench {
namespace {

/// Each until the edit is on disk and a snapshot shows it.
double medianEdit(Library& library)
{
    const std::array paper{library.snapshot().select("").ids().front()};
    std::vector<double> times(41);
    bool starred = false;
    for (double& time : times)
        time = secondsFor([&] { library.edit(library.snapshot(), [&](Editor& editor) { setStar(editor, paper, starred = !starred); }); });
    return percentile(times, 0.5);
}

void curating(Bench& bench)
{
    Library empty(bench.scratch("empty"));
    empty.edit({}, [](Editor& editor) { addRecord(editor, {.title = "Toolkit"}); });
    const double inEmpty = medianEdit(empty);

    // A copy, so that the other sections see none of these edits.
    const QString folder = bench.scratch("curated");
    std::filesystem::copy(QDir(bench.libraryFolder()).filesystemAbsolutePath(), QDir(folder).filesystemPath(),
                          std::filesystem::copy_options::recursive);
    QFile::remove(folder + "/user.sqlite");
    sync(); // or the first edits would wait for the copy to reach the disk
    Library library(folder);
    Bench::compare("One edit", medianEdit(library), "in an empty library", inEmpty);

    const Snapshot snapshot = library.snapshot();
    std::vector<PublicationId> papers = snapshot.select("").ids();
    papers.resize(std::min<size_t>(papers.size(), 100'000));
    const auto tagAll = [&](const char* tag) {
        return secondsFor([&] { library.edit(snapshot, [&](Editor& editor) { addTag(editor, papers, tag); }); });
    };
    Bench::report(QString("Tagging %L1 papers").arg(papers.size()), tagAll("first"));
    Bench::report("Tagging them again", tagAll("second"));
    Bench::report("Undoing that", secondsFor([&] { library.undo(); }));
    Bench::compare("One edit after that", medianEdit(library), "in an empty library", inEmpty);
    Bench::report("Selecting by the tag", secondsFor([&] { library.snapshot().select("tag:first"); }));
    Bench::report("Opening that library", secondsFor([&] { Library(folder).snapshot(); }));
}

} // namespace

CARREL_BENCH(60, "curating", curating)

} // namespace carrel::bench
