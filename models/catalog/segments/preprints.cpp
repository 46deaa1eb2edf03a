#include "models/catalog/segments/preprints.h"

#include "models/record/encoding.h"
#include "models/record/identity/identity.h"

namespace carrel {
namespace {

/// From each preprint to the other publications that have its title or its arXiv id, in order.
std::vector<VersionLink> possibleLinks(const Tables& tables, const std::set<uint64_t>& crowded,
                                       const Progress& progress)
{
    const auto isPreprint = [&](const Alias& alias) { return tables.kinds[alias.target] == Kind::Preprint; };
    std::vector<std::vector<VersionLink>> found(workerCount());
    forEachSharedProbe(tables.aliases.values, progress, [&](std::span<const Alias> run, unsigned worker) {
        if (!linksVersions(run.front().scheme) || std::ranges::none_of(run, isPreprint) ||
            crowded.contains(run.front().hash))
            return;
        std::vector<Alias> publications(run.begin(), run.end());
        std::ranges::sort(publications, {}, &Alias::target);
        publications.erase(std::ranges::unique(publications, {}, &Alias::target).begin(), publications.end());
        if (publications.size() > mostNeighbours) // so many share no title by being one work
            return;
        for (const Alias& preprint : publications)
            for (const Alias& paper : publications)
                if (isPreprint(preprint) && !isPreprint(paper))
                    found[worker].push_back({PublicationId(preprint.target), PublicationId(paper.target)});
    });
    std::vector<VersionLink> links;
    for (const std::vector<VersionLink>& part : found)
        std::ranges::copy(part, std::back_inserter(links));
    sortAndDropRepeats(links);
    return links;
}

} // namespace

void linkPreprints(const RecordShelf& shelf, Tables& tables, const std::set<uint64_t>& crowded,
                   const Progress& progress)
{
    if (std::ranges::count(tables.kinds, Kind::Preprint) == 0)
        return;
    const std::vector<VersionLink> possible = possibleLinks(tables, crowded, progress);
    std::vector<std::span<const VersionLink>> byPreprint;
    forEachRun(possible, &VersionLink::from, [&](auto run) { byPreprint.push_back(run); });

    const auto recordOf = [&](PublicationId id) {
        return decodeRecord(shelf.bytes(tables.records[indexOf(id)].front()));
    };
    std::vector<std::optional<size_t>> chosen(byPreprint.size());
    parallelRanges(byPreprint.size(), 1'024, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        for (size_t index = begin; index < end; ++index) {
            const Record preprint = recordOf(byPreprint[index].front().from);
            std::vector<Candidate> papers;
            for (const VersionLink& link : byPreprint[index]) {
                Candidate& paper = papers.emplace_back(Candidate{recordOf(link.to)});
                paper.comparison = compare(preprint, paper.record);
            }
            chosen[index] = publishedAmong(preprint, papers);
        }
    });

    for (size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index])
            continue;
        const auto [preprint, paper] = byPreprint[index][*chosen[index]];
        tables.published.push_back({preprint, paper});
        tables.preprints.push_back({paper, preprint});
        if (!std::ranges::equal(tables.titles.documents[indexOf(preprint)],
                                tables.titles.documents[indexOf(paper)]))
            tables.retitled.push_back(preprint);
    }
    std::ranges::sort(tables.preprints);
}

} // namespace carrel
