#include "models/catalog/segments/grouping.h"

#include "models/base/parallel.h"
#include "models/catalog/segments/clustering.h"
#include "models/record/encoding.h"

namespace carrel {
namespace {

using RecordPair = std::pair<uint32_t, uint32_t>;

/// Sets of records, each known by its first.
class RecordSets {
public:
    explicit RecordSets(size_t count) : m_parents(firstNumbers(count)) {}

    uint32_t first(uint32_t record)
    {
        while (m_parents[record] != record)
            record = m_parents[record] = m_parents[m_parents[record]];
        return record;
    }

    void join(uint32_t one, uint32_t other)
    {
        const uint32_t ours = first(one);
        const uint32_t theirs = first(other);
        m_parents[std::max(ours, theirs)] = std::min(ours, theirs);
    }

private:
    std::vector<uint32_t> m_parents;
};

void forEachAlias(const Digests& digests, uint32_t begin, const auto& visit)
{
    for (uint32_t record = begin; record < digests.size(); ++record) {
        const Digests::Row& row = digests[record];
        const auto visitUnlessEmpty = [&](const Alias& alias) {
            if (alias.hash != 0)
                visit(alias);
        };
        std::ranges::for_each(probeAliases(row.probes, record), visitUnlessEmpty);
        visitUnlessEmpty({row.work, record, Scheme::Work, false});
        visitUnlessEmpty({row.citationKey, record, Scheme::CitationKey, false});
        visitUnlessEmpty({row.iri, record, Scheme::Iri, false});
    }
}

/// Writes the aliases that `forEach` visits to `out`, in the order of `width` bits of their hashes, which
/// start `shift` bits up. Gives where each value of those bits ends.
std::vector<size_t> spreadByBits(const auto& forEach, int shift, int width, std::vector<Alias>& out)
{
    std::vector<size_t> places(size_t(1) << width);
    const auto bucketOf = [&](const Alias& alias) { return (alias.hash >> shift) % places.size(); };
    forEach([&](const Alias& alias) { ++places[bucketOf(alias)]; });
    out.resize(std::reduce(places.begin(), places.end()));
    std::exclusive_scan(places.begin(), places.end(), places.begin(), size_t(0));
    forEach([&](const Alias& alias) { out[places[bucketOf(alias)]++] = alias; });
    return places;
}

/// The pairs of records that share a probe.
struct SharingRecords {
    std::vector<RecordPair> copies;     ///< the same, byte for byte
    std::vector<RecordPair> candidates; ///< among the first copy of each, and each pair once
};

class PairFinder {
public:
    PairFinder(const RecordShelf& shelf, const Digests& digests) : m_shelf(shelf), m_digests(digests) {}

    void addPairsOf(std::span<const Alias> run)
    {
        m_records.resize(run.size());
        std::ranges::transform(run, m_records.begin(), &Alias::target);
        // By content, so that those most alike are neighbours and their places on the shelf do not matter.
        std::ranges::sort(m_records, [&](uint32_t a, uint32_t b) {
            if (description(a) != description(b))
                return description(a) < description(b);
            return std::pair(m_shelf.bytes(a), a) < std::pair(m_shelf.bytes(b), b);
        });
        setCopiesAside(run.front().scheme);
        if (size_t(std::ranges::count_if(run, &Alias::isOpen)) > mostNeighbours)
            pairNeighbours();
        else
            pairOpenRecords(run.front().scheme);
    }

    SharingRecords found;

private:
    std::pair<int, uint64_t> description(uint32_t record) const
    {
        return {m_digests[record].year, m_digests[record].work};
    }

    void setCopiesAside(Scheme scheme)
    {
        size_t kept = 1;
        for (const uint32_t record : std::span(m_records).subspan(1)) {
            const uint32_t last = m_records[kept - 1];
            if (description(last) != description(record) || m_shelf.bytes(last) != m_shelf.bytes(record))
                m_records[kept++] = record;
            else if (scheme == Scheme::Title) // every record has that probe
                found.copies.emplace_back(last, record);
        }
        m_records.resize(kept);
    }

    void pairNeighbours()
    {
        for (size_t place = 0; place < m_records.size(); ++place)
            for (size_t next = place + 1; next < std::min(m_records.size(), place + mostNeighbours); ++next)
                addIfTheyMayBeOne(m_records[place], m_records[next]);
    }

    void pairOpenRecords(Scheme scheme)
    {
        const auto isOpen = [&](uint32_t record) {
            return Alias{.scheme = scheme, .hasKey = m_digests[record].probes.key != 0}.isOpen();
        };
        const auto firstClosed = std::partition(m_records.begin(), m_records.end(), isOpen);
        for (auto open = m_records.begin(); open != firstClosed; ++open)
            for (auto other = std::next(open); other != m_records.end(); ++other)
                addIfTheyMayBeOne(*open, *other);
    }

    void addIfTheyMayBeOne(uint32_t one, uint32_t other)
    {
        if (m_digests[one].probes.admitSameAs(m_digests[other].probes))
            found.candidates.emplace_back(std::minmax(one, other));
    }

    const RecordShelf& m_shelf;
    const Digests& m_digests;
    std::vector<uint32_t> m_records;
};

SharingRecords recordsSharingAProbe(const RecordShelf& shelf, const Digests& digests,
                                    std::span<const Alias> aliases, const Progress& progress)
{
    std::vector<PairFinder> finders(workerCount(), PairFinder(shelf, digests));
    forEachSharedProbe(aliases, progress,
                       [&](std::span<const Alias> run, unsigned worker) { finders[worker].addPairsOf(run); });
    SharingRecords all;
    for (const PairFinder& finder : finders) {
        std::ranges::copy(finder.found.copies, std::back_inserter(all.copies));
        std::ranges::copy(finder.found.candidates, std::back_inserter(all.candidates));
    }
    parallelSort(all.candidates, std::less(), progress);
    all.candidates.erase(std::ranges::unique(all.candidates).begin(), all.candidates.end());
    return all;
}

/// The sets of records that verdicts of "same" connect. Most are one publication each.
Lists<uint32_t> connectedRecords(const RecordShelf& shelf, std::span<const RecordPair> candidates,
                                 const Progress& progress)
{
    std::vector<char> areSame(candidates.size());
    parallelRanges(candidates.size(), 4'096, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        Record one;
        Record other;
        for (size_t index = begin; index < end; ++index) {
            decodeRecord(shelf.bytes(candidates[index].first), one);
            decodeRecord(shelf.bytes(candidates[index].second), other);
            areSame[index] = compare(one, other).verdict == Verdict::Same;
        }
    });
    RecordSets sets(shelf.size());
    for (size_t index = 0; index < candidates.size(); ++index)
        if (areSame[index])
            sets.join(candidates[index].first, candidates[index].second);

    std::vector<RecordPair> members; // each with the first of its set
    for (uint32_t record = 0; record < shelf.size(); ++record)
        if (sets.first(record) != record)
            members.emplace_back(sets.first(record), record);
    std::ranges::sort(members);
    Lists<uint32_t> connected;
    forEachRun(members, &RecordPair::first, [&](std::span<const RecordPair> run) {
        connected.values.push_back(run.front().first);
        for (const RecordPair& member : run)
            connected.values.push_back(member.second);
        connected.close();
    });
    return connected;
}

/// Adds a pair for each record of `set` and the first one of its publication.
void pairUpPublications(const RecordShelf& shelf, std::span<const uint32_t> set,
                        std::vector<RecordPair>& pairs)
{
    if (set.size() == 2) {
        pairs.emplace_back(set[0], set[1]);
        return;
    }
    std::vector<Record> records;
    for (const uint32_t record : set)
        records.push_back(decodeRecord(shelf.bytes(record)));
    for (const std::vector<size_t>& publication : clustersOf(records))
        for (const size_t place : publication)
            pairs.emplace_back(set[publication.front()], set[place]);
}

} // namespace

std::vector<Alias> sortedAliases(const Digests& digests, uint32_t begin, const Progress& progress)
{
    // Hashes are spread evenly, so two passes by their highest bits leave only a handful to sort at a time.
    constexpr int mostBits = 11;
    const int width = std::clamp(int(std::bit_width(digests.size() - begin)) - 12, 1, mostBits);
    std::vector<Alias> aliases;
    const std::vector<size_t> ends = spreadByBits(
        [&](const auto& visit) { forEachAlias(digests, begin, visit); }, 64 - width, width, aliases);
    parallelFor(ends.size(), [&](size_t bucket, unsigned) {
        progress.check();
        const size_t start = bucket == 0 ? 0 : ends[bucket - 1];
        const std::span<Alias> part(aliases.data() + start, ends[bucket] - start);
        const int finer = std::clamp(int(std::bit_width(part.size())) - 1, 1, 16);
        std::vector<Alias> sorted;
        size_t from = 0;
        for (const size_t to : spreadByBits([&](const auto& visit) { std::ranges::for_each(part, visit); },
                                            64 - width - finer, finer, sorted)) {
            if (to - from > 1)
                std::ranges::sort(std::span(sorted).subspan(from, to - from), {}, &Alias::hash);
            from = to;
        }
        std::ranges::copy(sorted, part.begin());
    });
    return aliases;
}

std::vector<uint32_t> groupRecords(const RecordShelf& shelf, const Digests& digests,
                                   std::span<const Alias> aliases, const Progress& progress)
{
    const SharingRecords sharing = recordsSharingAProbe(shelf, digests, aliases, progress);
    const Lists<uint32_t> connected = connectedRecords(shelf, sharing.candidates, progress);
    std::vector<std::vector<RecordPair>> joins(workerCount());
    parallelRanges(connected.size(), 1'024, [&](size_t begin, size_t end, unsigned worker) {
        progress.check();
        for (size_t set = begin; set < end; ++set)
            pairUpPublications(shelf, connected[set], joins[worker]);
    });
    joins.push_back(sharing.copies);

    RecordSets publications(shelf.size());
    for (const std::vector<RecordPair>& pairs : joins)
        for (const auto& [one, other] : pairs)
            publications.join(one, other);
    std::vector<uint32_t> firsts(shelf.size());
    for (uint32_t record = 0; record < firsts.size(); ++record)
        firsts[record] = publications.first(record);
    return firsts;
}

} // namespace carrel
