// What edits cost: many papers at once, and one paper in libraries of different sizes.
#include "models/library/edits/lists.h"
#include "models/library/edits/records.h"
#include "tests/bench/bench.h"

namespace carrel::bench {
namespace {

/// Each until it is on disk and a snapshot shows it. The two take turns, so that they meet the same disk.
void compareEdits(const QString& what, Library& library, Library& empty)
{
    std::map<Library*, std::vector<double>> times;
    for (int round = 0; round < 100; ++round) {
        for (Library* one : {&library, &empty}) {
            const std::array paper{one->snapshot().select("").ids().front()};
            times[one].push_back(secondsFor([&] {
                one->edit(one->snapshot(), [&](Editor& editor) { setStar(editor, paper, round % 2 == 0); });
            }));
        }
    }
    Bench::compare(what, percentile(times[&library], 0.5), "in an empty library",
                   percentile(times[&empty], 0.5));
}

void curating(Bench& bench)
{
    Library empty(bench.scratch("empty"));
    empty.edit({}, [](Editor& editor) { addRecord(editor, {.title = "Toolkit"}); });

    const QString folder = bench.copyOfLibrary("curated");
    Library library(folder);
    compareEdits("One edit", library, empty);

    const Snapshot snapshot = library.snapshot();
    std::vector<PublicationId> papers = snapshot.select("").ids();
    papers.resize(std::min<size_t>(papers.size(), 100'000));
    const auto tagAll = [&](const char* tag) {
        return secondsFor(
            [&] { library.edit(snapshot, [&](Editor& editor) { addTag(editor, papers, tag); }); });
    };
    Bench::report(QString("Tagging %L1 papers").arg(papers.size()), tagAll("first"));
    Bench::report("Tagging them again", tagAll("second"));
    Bench::report("Undoing that", secondsFor([&] { library.undo(); }));
    compareEdits("One edit after that", library, empty);
    Bench::report("Selecting by the tag", secondsFor([&] { library.snapshot().select("tag:first"); }));
    Bench::report("Opening that library", secondsFor([&] { Library(folder).snapshot(); }));
}

} // namespace

CARREL_BENCH(60, "curating", curating)

} // namespace carrel::bench
