#include "models/catalog/segments/merging.h"

#include "models/catalog/segments/grouping.h"
#include "models/record/encoding.h"
#include "models/record/merge.h"

#include <map>

namespace carrel {
namespace {

/// `firsts` has, for each record, the first one of its publication.
Lists<uint32_t> membersByFirst(std::span<const uint32_t> firsts)
{
    Lists<uint32_t> members = inverted<uint32_t>(firsts.size(), firsts.size(),
                                                 [&](uint32_t record) { return std::array{firsts[record]}; });
    const auto emptyLists = std::ranges::unique(members.starts);
    members.starts.erase(emptyLists.begin(), emptyLists.end());
    return members;
}

class Merger {
public:
    Merger(const RecordShelf& shelf, Groups& groups, Tables& tables)
        : m_shelf(shelf), m_groups(groups), m_tables(tables)
    {
    }

    /// Any thread.
    void chooseShownRecord(size_t group)
    {
        const std::span<const uint32_t> members = m_groups.members[group];
        m_groups.shown[group] = members.front();
        const auto differs = [&](uint32_t record) {
            return m_shelf.bytes(record) != m_shelf.bytes(members.front());
        };
        if (std::ranges::any_of(members.subspan(1), differs))
            merge(group);
    }

private:
    void merge(size_t group)
    {
        std::vector<Record> records;
        for (const uint32_t record : m_groups.members[group])
            records.push_back(decodeRecord(m_shelf.bytes(record)));
        const Record whole = merged(records);
        const auto same = std::ranges::find(records, whole);
        const std::vector<uint64_t> clues = nameCluesOf(records, whole);
        std::string bytes;
        encodeRecord(whole, bytes);

        const std::scoped_lock lock(m_mutex);
        for (const uint64_t clue : clues)
            m_groups.nameClues.emplace_back(clue, group);
        if (same != records.end()) {
            m_groups.shown[group] = m_groups.members[group][same - records.begin()];
        } else {
            m_groups.shown[group] = m_shelf.size() + uint32_t(m_tables.ownRecords.size());
            m_tables.ownRecords.add(bytes);
        }
    }

    const RecordShelf& m_shelf;
    Groups& m_groups;
    Tables& m_tables;
    std::mutex m_mutex;
};

} // namespace

Groups mergeRecords(RecordShelf& shelf, Merging merging, Digests& digests, Tables& tables,
                    const Progress& progress)
{
    const uint32_t sourceRecords = shelf.size();
    digests.catchUp(shelf, progress);
    std::vector<Alias>& aliases = tables.aliases.values;
    aliases = sortedAliases(digests, 0, progress);

    Groups groups{membersByFirst(merging == Merging::On ? groupRecords(shelf, digests, aliases, progress)
                                                        : firstNumbers(sourceRecords))};
    groups.shown.resize(groups.members.size());
    Merger merger(shelf, groups, tables);
    constexpr size_t grain = 16'384;
    constexpr size_t groupsBetweenReleases = 16 * grain;
    parallelRanges(groups.shown.size(), grain, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        for (size_t group = begin; group < end; ++group)
            merger.chooseShownRecord(group);
        if (end % groupsBetweenReleases == 0)
            shelf.release();
    });

    shelf.add(RecordPack::of(tables.ownRecords));
    digests.catchUp(shelf, progress);
    const std::vector<Alias> ofMergedRecords = sortedAliases(digests, sourceRecords, progress);
    const auto middle = aliases.insert(aliases.end(), ofMergedRecords.begin(), ofMergedRecords.end());
    std::ranges::inplace_merge(aliases, middle, {}, &Alias::hash);
    return groups;
}

uint64_t nameClue(std::string_view bareName, std::string_view numberedName)
{
    return hashOf(numberedName, hashOf(bareName));
}

std::vector<uint64_t> nameCluesOf(std::span<const Record> records, const Record& whole)
{
    std::multimap<std::string_view, std::string_view> byBareName;
    for (const Signature& author : whole.authors)
        byBareName.emplace(withoutHomonymNumber(author.name), author.name);
    std::vector<uint64_t> clues;
    for (const Record& record : records) {
        for (const Signature& author : record.authors) {
            if (byBareName.count(author.name) != 1)
                continue;
            if (const std::string_view shown = byBareName.find(author.name)->second; shown != author.name)
                clues.push_back(nameClue(author.name, shown));
        }
    }
    return clues;
}

} // namespace carrel
