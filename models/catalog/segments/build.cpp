#include "models/catalog/segments/build.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/segments/grouping.h"
#include "models/catalog/segments/people.h"
#include "models/catalog/segments/preprints.h"
#include "models/catalog/segments/venues.h"
#include "models/record/encoding.h"
#include "models/record/merge.h"

namespace carrel {
namespace {

/// Lists made by `listOf(index)`, each value passed through `convert`.
template <class T, class ListOf, class Convert>
Lists<T> gathered(std::span<const uint32_t> indices, ListOf listOf, Convert convert)
{
    Lists<T> lists;
    lists.starts.resize(indices.size() + 1);
    for (size_t at = 0; at < indices.size(); ++at)
        lists.starts[at + 1] = lists.starts[at] + uint32_t(listOf(indices[at]).size());
    lists.values.resize(lists.starts.back());
    parallelRanges(indices.size(), 65'536, [&](size_t begin, size_t end, unsigned) {
        for (size_t at = begin; at < end; ++at)
            std::ranges::transform(listOf(indices[at]), lists.values.begin() + lists.starts[at], convert);
    });
    return lists;
}

void noteNameEvidence(std::span<const Record> records, const Record& whole, NameEvidence& evidence)
{
    std::multimap<std::string_view, std::string_view> byBareName;
    for (const Signature& author : whole.authors)
        byBareName.emplace(withoutHomonymNumber(author.name), author.name);
    for (const Record& record : records)
        for (const Signature& author : record.authors)
            if (byBareName.count(author.name) == 1 && byBareName.find(author.name)->second != author.name)
                evidence.emplace(author.name, byBareName.find(author.name)->second);
}

class Builder {
public:
    Builder(RecordShelf shelf, Merging merging, const Progress& progress)
        : m_shelf(std::move(shelf)), m_merging(merging), m_progress(progress)
    {
    }

    void build(PackWriter& writer)
    {
        const auto write = [&](const auto& array) {
            m_progress.check();
            writer.section(array);
        };
        m_progress.begin(Tr::tr("Indexing"), m_shelf.size() * qint64(2));
        const qint64 step = m_shelf.size() / 4;
        m_digests->catchUp(m_shelf, m_progress);
        mergeRecords();
        m_progress.advance(step);
        orderPublications();
        m_progress.advance(step);
        parallelRun({[&] {
                         buildPeople(m_digests->signatures, m_merging == Merging::On ? &m_evidence : nullptr,
                                     m_tables, m_progress);
                     },
                     [&] {
                         buildVenues(*m_digests, m_tables, m_progress);
                         indexAbstracts();
                         retargetAliases();
                         m_progress.advance(step);
                         addPostings(m_tables.titles);
                         m_tables.eachEarlyArray(write);
                     }});
        m_digests.reset();
        m_progress.advance(step);
        if (m_merging == Merging::On)
            linkPreprints(m_shelf, m_tables, m_progress);
        m_tables.eachLateArray(write);
    }

private:
    /// Sets `m_groups` and `m_shown`, with the merged records that no source has put on the shelf.
    void mergeRecords()
    {
        const uint32_t count = m_shelf.size();
        m_tables.aliases = sortedAliases(*m_digests, 0, m_progress);
        const std::vector<uint32_t> firsts =
            m_merging == Merging::On ? groupRecords(m_shelf, *m_digests, m_tables.aliases, m_progress)
                                     : firstNumbers(count);
        m_groups =
            inverted<uint32_t>(count, count, [&](uint32_t record) { return std::array{firsts[record]}; });
        const auto emptyGroups = std::ranges::unique(m_groups.starts);
        m_groups.starts.erase(emptyGroups.begin(), emptyGroups.end());

        m_shown.resize(m_groups.size());
        std::mutex mutex;
        constexpr size_t grain = 16'384;
        parallelRanges(m_groups.size(), grain, [&](size_t begin, size_t end, unsigned) {
            m_progress.check();
            for (size_t group = begin; group < end; ++group) {
                m_shown[group] = m_groups[group].front();
                const auto differs = [&](uint32_t record) {
                    return m_shelf.bytes(record) != m_shelf.bytes(m_shown[group]);
                };
                if (std::ranges::any_of(m_groups[group].subspan(1), differs))
                    mergeGroup(group, mutex);
            }
            if (begin / grain % 16 == 15)
                m_shelf.release();
        });

        std::string bytes;
        PackWriter writer([&](std::string_view more) { bytes += more; });
        m_tables.mergedRecords.eachArray([&](const auto& array) { writer.section(array); });
        writer.finish();
        m_shelf.add(RecordPack(Pack::of(std::move(bytes))));
        m_digests->catchUp(m_shelf, m_progress);
        const std::vector<Alias> more = sortedAliases(*m_digests, count, m_progress);
        const auto middle = m_tables.aliases.insert(m_tables.aliases.end(), more.begin(), more.end());
        std::ranges::inplace_merge(m_tables.aliases, middle, {}, &Alias::hash);
    }

    void mergeGroup(size_t group, std::mutex& mutex)
    {
        std::vector<Record> records;
        for (const uint32_t record : m_groups[group])
            records.push_back(decodeRecord(m_shelf.bytes(record)));
        const Record whole = merged(records);
        const auto same = std::ranges::find(records, whole);
        std::string bytes;
        encodeRecord(whole, bytes);

        const std::scoped_lock lock(mutex);
        noteNameEvidence(records, whole, m_evidence);
        if (same != records.end()) {
            m_shown[group] = m_groups[group][same - records.begin()];
        } else {
            m_shown[group] = m_shelf.size() + uint32_t(m_tables.mergedRecords.size());
            m_tables.mergedRecords.add(bytes);
        }
    }

    /// Numbers the publications, and fills the tables that go by their numbers.
    void orderPublications()
    {
        const Digests& digests = *m_digests;
        const std::vector<TermId> places = sortTerms(digests.words, m_tables.titles.terms, m_progress);
        const auto titleOf = [&](uint32_t record) { return digests.title(record); };
        const auto inOrder = [&](TermId word) { return places[indexOf(word)]; };
        const auto tieBreak = [&](uint32_t a, uint32_t b) {
            const auto order = digests[m_shown[a]].work <=> digests[m_shown[b]].work;
            return order != 0 ? order < 0 : m_shelf.bytes(m_shown[a]) < m_shelf.bytes(m_shown[b]);
        };
        const std::vector<uint32_t> byTitle =
            alphabeticalOrder(gathered<TermId>(m_shown, titleOf, inOrder), tieBreak, m_progress);

        std::vector<uint16_t> ages(m_shown.size());
        for (size_t group = 0; group < ages.size(); ++group)
            ages[group] = uint16_t(INT16_MAX - std::max<int>(digests[m_shown[group]].year, 0));
        std::vector<uint32_t> order = inverted<uint32_t>(byTitle.size(), INT16_MAX + 1, [&](uint32_t rank) {
                                          return std::array{ages[byTitle[rank]]};
                                      }).values;
        m_tables.titleOrder.resize(order.size());
        for (uint32_t id = 0; id < order.size(); ++id) {
            m_tables.titleOrder[order[id]] = PublicationId(id);
            order[id] = byTitle[order[id]];
        }
        m_progress.check();

        std::vector<uint32_t> shown(order.size());
        std::ranges::transform(order, shown.begin(), [&](uint32_t group) { return m_shown[group]; });
        m_shown = std::move(shown);
        parallelRun({[&] {
                         for (size_t id = 0; id < order.size(); ++id) {
                             m_tables.records.values.push_back(m_shown[id]);
                             std::ranges::remove_copy(m_groups[order[id]],
                                                      std::back_inserter(m_tables.records.values),
                                                      m_shown[id]);
                             m_tables.records.close();
                         }
                     },
                     [&] {
                         for (const uint32_t record : m_shown) {
                             const Digests::Row& row = digests[record];
                             if (row.hasAbstract)
                                 m_tables.withAbstract.push_back(PublicationId(m_tables.years.size()));
                             m_tables.years.push_back(row.year);
                             m_tables.kinds.push_back(row.kind);
                             m_tables.labels.push_back(row.venue);
                         }
                     }});
        m_groups = {};
        listBeyondDblp();
        m_tables.titles.documents = gathered<TermId>(m_shown, titleOf, inOrder);
        m_progress.check();
        m_tables.authors = gathered<PersonId>(
            m_shown, [&](uint32_t record) { return digests.authors(record); },
            [](uint32_t number) { return PersonId(number); });
        m_digests->dropRecords();
    }

    void listBeyondDblp()
    {
        std::vector<bool> isBeyond(m_digests->size());
        for (uint32_t record = 0; record < isBeyond.size(); ++record)
            isBeyond[record] = (*m_digests)[record].isBeyondDblp;
        for (uint32_t id = 0; id < m_tables.records.size(); ++id)
            if (std::ranges::any_of(m_tables.records[id],
                                    [&](uint32_t record) -> bool { return isBeyond[record]; }))
                m_tables.beyondDblp.push_back(PublicationId(id));
    }

    void indexAbstracts()
    {
        const auto texts = [&](size_t index, const auto& add) {
            const Record record = decodeRecord(m_shelf.bytes(m_shown[indexOf(m_tables.withAbstract[index])]));
            add(record.abstract);
            forEachPart(record.keywords, ';', add);
        };
        addPostings(m_tables.abstracts = termsAndDocuments(m_tables.withAbstract.size(), texts, m_progress));
    }

    void retargetAliases()
    {
        std::vector<uint32_t> publications(m_shelf.size());
        for (uint32_t id = 0; id < m_shown.size(); ++id)
            for (const uint32_t record : m_tables.records[id])
                publications[record] = id;
        for (Alias& alias : m_tables.aliases)
            alias.target = publications[alias.target];
    }

    RecordShelf m_shelf;
    Merging m_merging;
    Progress m_progress;
    std::unique_ptr<Digests> m_digests = std::make_unique<Digests>();
    Lists<uint32_t> m_groups;      ///< the records of each publication
    std::vector<uint32_t> m_shown; ///< the record that stands for it: by group at first, then by id
    NameEvidence m_evidence;
    Tables m_tables;
};

} // namespace

void buildCatalog(RecordShelf shelf, Merging merging, const ByteSink& sink, const Progress& progress)
{
    PackWriter writer(sink);
    Builder(std::move(shelf), merging, progress).build(writer);
    writer.finish();
}

} // namespace carrel
