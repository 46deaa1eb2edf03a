#include "models/library/sources/copies.h"

#include "models/base/hash.h"
#include "models/library/sources/record_files.h"
#include "models/record/encoding.h"

namespace carrel {
namespace {

/// Sorted, as threads store the records of a large file in any order.
std::vector<uint64_t> hashesOf(const RecordPack& records, const Progress& progress)
{
    std::vector<uint64_t> hashes(records.size());
    for (size_t index = 0; index < hashes.size(); ++index)
        hashes[index] = hashOf(records.bytes(index));
    constexpr size_t worthReleasing = 10'000;
    if (records.size() > worthReleasing)
        records.pack()->release();
    progress.check();
    std::ranges::sort(hashes);
    return hashes;
}

/// All of its records, or so many of them, evenly spread, as can be indexed in a moment.
Catalog sampleOf(const RecordPack& records)
{
    constexpr size_t most = 50'000;
    std::vector<Record> sample;
    for (size_t index = 0; index < records.size(); index += records.size() / most + 1)
        sample.push_back(decodeRecord(records.bytes(index)));
    return Catalog::ofEach(sample);
}

bool haveAWorkInCommon(const RecordPack& smaller, const RecordPack& larger, const Progress& progress)
{
    const Catalog sample = sampleOf(smaller);
    Record record;
    for (size_t index = 0; index < larger.size(); ++index) {
        progress.check();
        decodeRecord(larger.bytes(index), record);
        for (const PublicationId id : sample.candidatesFor(record))
            if (compare(record, sample.record(id)).verdict >= Verdict::Versions)
                return true;
        for (const PublicationId id : sample.withEntryLike(record))
            if (continues(sample.sourceRecords(id).front(), record))
                return true;
    }
    return false;
}

Overlap overlapOfRecords(const RecordPack& older, const RecordPack& newer, const Progress& progress)
{
    const std::vector<uint64_t> ofOlder = hashesOf(older, progress);
    const std::vector<uint64_t> ofNewer = hashesOf(newer, progress);
    if (ofOlder == ofNewer)
        return Overlap::Identical;
    if (std::ranges::any_of(ofNewer,
                            [&](uint64_t hash) { return std::ranges::binary_search(ofOlder, hash); }))
        return Overlap::Some;
    const bool shareAWork = older.size() < newer.size() ? haveAWorkInCommon(older, newer, progress)
                                                        : haveAWorkInCommon(newer, older, progress);
    return shareAWork ? Overlap::Some : Overlap::None;
}

/// A file of one record and another size is sooner the next download than the same one again.
Overlap overlapUnread(const Source& older, const Source& newer)
{
    const bool sameSize = older.stamp.section(u' ', 0, 0) == newer.stamp.section(u' ', 0, 0);
    return older.records == 1 && !sameSize ? Overlap::None : Overlap::Some;
}

} // namespace

bool hasExactly(RecordFiles& files, const Source& source, const RecordPack& records)
{
    try {
        return !source.damaged && source.records == records.size() &&
               hashesOf(files.recordsOf(source), {}) == hashesOf(records, {});
    } catch (const DamagedCatalog&) {
        return false;
    }
}

Overlap overlapOf(RecordFiles& files, const Source& older, const Source& newer, const Progress& progress)
{
    if (older.damaged || newer.damaged)
        return overlapUnread(older, newer);
    try {
        return overlapOfRecords(files.recordsOf(older), files.recordsOf(newer), progress);
    } catch (const DamagedCatalog&) {
        return overlapUnread(older, newer);
    }
}

} // namespace carrel
