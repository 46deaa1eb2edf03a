#include "models/catalog/segments/build.h"

#include "models/catalog/segments/numbering.h"
#include "models/catalog/segments/people.h"
#include "models/catalog/segments/preprints.h"
#include "models/catalog/segments/venues.h"
#include "models/record/venue_table.h"

namespace carrel {

uint64_t digestOfSources(std::span<const uint64_t> ids)
{
    const uint64_t sum = std::reduce(ids.begin(), ids.end());
    return hashOf(std::to_string(sum), venueTableDigest() + catalogVersion);
}

uint64_t digestOfSources(const SourceList& sources)
{
    std::vector<uint64_t> ids(sources.size());
    std::ranges::transform(sources, ids.begin(), &StoredSource::id);
    return digestOfSources(ids);
}

RecordShelf shelve(const SourceList& sources, Tables& tables)
{
    RecordShelf shelf;
    for (const StoredSource& source : sources) {
        if (source.id == 0)
            continue;
        shelf.add(source.records);
        tables.sources.push_back({source.id, source.records.size()});
    }
    return shelf;
}

void buildLargeSegment(const SourceList& sources, Merging merging, const ByteSink& sink,
                       const Progress& progress)
{
    Tables tables;
    RecordShelf shelf = shelve(sources, tables);
    PackWriter writer(sink);
    const auto write = [&](const auto& array) {
        progress.check();
        writer.section(array);
    };
    // Digesting is half of the work, and counts its own progress. Four steps share the other half.
    progress.begin(Tr::tr("Indexing"), shelf.size() * qint64(2));
    const qint64 step = shelf.size() / 4;

    auto digests = std::make_unique<Digests>();
    Groups groups = mergeRecords(shelf, merging, *digests, tables, progress);
    std::set<uint64_t> nameClues;
    for (const auto& [clue, group] : groups.nameClues)
        nameClues.insert(clue);
    progress.advance(step);

    Numbered numbered = numberPublications(shelf, *digests, std::move(groups), tables, progress);
    digests->dropRecords();
    progress.advance(step);

    const auto people = [&] {
        buildPeople(digests->signatures, std::move(numbered.signatures), nameClues, merging, tables,
                    progress);
    };
    const auto allElse = [&] {
        buildVenues(digests->venues, numbered.mentions, tables, progress);
        tables.recordPublications = indexPublications(shelf, tables, progress);
        progress.advance(step);
        tables.eachEarlyArray(write);
    };
    parallelRun({people, allElse});
    digests.reset();
    progress.advance(step);

    if (merging == Merging::On)
        linkPreprints(shelf, tables, {}, progress);
    const uint64_t name = digestOfSources(sources);
    tables.headers = {{.stamp = name + uint64_t(merging),
                       .name = name,
                       .personCount = uint32_t(tables.names.size()),
                       .venueCount = uint32_t(tables.venueKinds.size()),
                       .termCount = uint32_t(tables.titles.terms.size())}};
    tables.eachLateArray(write);
    writer.finish();
}

} // namespace carrel
