#include "models/catalog/identity.h"

#include "models/base/parallel.h"
#include "models/catalog/venues.h"

namespace carrel {
namespace {

/// Sets of records, each with the identifiers that any of its records has.
class Groups {
public:
    explicit Groups(const Digests& digests) : m_digests(digests), m_parents(firstNumbers(digests.size())) {}

    uint32_t root(uint32_t record)
    {
        while (m_parents[record] != record)
            record = m_parents[record] = m_parents[m_parents[record]];
        return record;
    }

    /// Joins the records unless their groups contradict each other in what is stronger than `scheme`.
    bool tryJoin(std::span<const uint32_t> records, Alias::Scheme scheme)
    {
        std::vector<Identity> identities(records.size());
        std::ranges::transform(records, identities.begin(),
                               [&](uint32_t record) { return identity(record); });
        std::ranges::sort(identities); // so that the order of the records cannot matter
        Identity all;
        for (const Identity& one : identities)
            if (!absorb(all, one, scheme))
                return false;
        uint32_t first = UINT32_MAX;
        for (const uint32_t record : records)
            first = std::min(first, root(record));
        for (const uint32_t record : records) {
            m_gained.erase(root(record));
            m_parents[root(record)] = first;
        }
        all.work = m_digests[first].identity.work;
        if (all != m_digests[first].identity)
            m_gained[first] = all;
        return true;
    }

    Identity identity(uint32_t record)
    {
        const auto gained = m_gained.find(root(record));
        Identity found = gained == m_gained.end() ? m_digests[root(record)].identity : gained->second;
        found.work = m_digests[record].identity.work;
        return found;
    }

private:
    static bool absorb(Identity& all, const Identity& one, Alias::Scheme scheme)
    {
        const auto clashes = [](auto& ours, auto theirs) {
            const bool clash = ours && theirs && ours != theirs;
            ours = std::max(ours, theirs);
            return clash;
        };
        const bool keys = clashes(all.key, one.key);
        const bool dois = clashes(all.doi, one.doi);
        const bool arxivIds = clashes(all.arxiv, one.arxiv);
        const bool titles = clashes(all.title, one.title);
        const bool authors = clashes(all.surname, one.surname);
        bool particulars = false;
        for (size_t index = 0; index < all.particulars.size(); ++index)
            particulars |= clashes(all.particulars[index], one.particulars[index]);
        // Sources may word a title differently, but not along with other authors or pages: those are
        // chapters.
        const bool chapters = scheme == Alias::Doi && titles && (authors || particulars);
        const bool namesakes = scheme == Alias::Work && (dois || arxivIds || particulars);
        return !keys && !chapters && !namesakes;
    }

    const Digests& m_digests;
    std::vector<uint32_t> m_parents;
    tsl::robin_map<uint32_t, Identity> m_gained; ///< where a group knows more than its first record
};

template <class Key, class Visit>
void forEachPartOf(std::span<const uint32_t> records, Key key, Visit visit)
{
    std::vector<std::pair<decltype(key(0)), uint32_t>> keyed;
    for (const uint32_t record : records)
        keyed.emplace_back(key(record), record);
    std::ranges::sort(keyed);
    forEachRun(keyed, &decltype(keyed)::value_type::first, [&](auto run) {
        std::vector<uint32_t> part;
        for (const auto& entry : run)
            part.push_back(entry.second);
        if (part.size() > 1)
            visit(part);
    });
}

/// Where records that share an alias are not all one, as chapters with their book's DOI, those that also
/// agree in title, authors and year are; failing that, those that agree in everything.
void joinAsFarAsCertain(Groups& groups, std::span<const uint32_t> records, Alias::Scheme scheme)
{
    if (groups.tryJoin(records, scheme))
        return;
    const auto work = [&](uint32_t record) { return groups.identity(record).work; };
    const auto everything = [&](uint32_t record) { return groups.identity(record); };
    forEachPartOf(records, work, [&](std::span<const uint32_t> alike) {
        if (!groups.tryJoin(alike, scheme))
            forEachPartOf(alike, everything,
                          [&](std::span<const uint32_t> same) { groups.tryJoin(same, scheme); });
    });
}

} // namespace

std::vector<Alias> sortedAliases(const Digests& digests, uint32_t begin, const Progress& progress)
{
    std::vector<Alias> aliases;
    aliases.reserve(4 * (digests.size() - begin));
    for (uint32_t record = begin; record < digests.size(); ++record) {
        const Identity& identity = digests[record].identity;
        for (const Alias alias :
             {Alias{identity.key, record, Alias::Key}, Alias{identity.doi, record, Alias::Doi},
              Alias{identity.arxiv, record, Alias::Arxiv}, Alias{identity.work, record, Alias::Work},
              Alias{digests[record].citationKey, record, Alias::CitationKey}})
            if (alias.hash != 0)
                aliases.push_back(alias);
    }
    parallelSort(aliases, [](const Alias& a, const Alias& b) { return a.hash < b.hash; }, progress);
    return aliases;
}

std::vector<uint32_t> identifyPublications(const Digests& digests, std::span<const Alias> aliases,
                                           const Progress& progress)
{
    std::array<std::vector<std::span<const Alias>>, 5> shared;
    forEachRun(aliases, &Alias::hash, [&](std::span<const Alias> run) {
        if (run.size() > 1)
            shared[run.front().scheme].push_back(run);
    });

    const std::vector<uint32_t> venues = identifyVenues(digests);
    Groups groups(digests);
    std::vector<uint32_t> records;
    for (const auto scheme : {Alias::Key, Alias::Doi, Alias::Arxiv, Alias::Work}) {
        // A published paper that names its arXiv id is a version of the preprint, not the same record.
        const auto apart = [&](uint32_t record) -> uint32_t {
            const Digests::Row& row = digests[record];
            return scheme == Alias::Work ? venues[row.venue]
                                         : scheme == Alias::Arxiv && row.kind == Kind::Preprint;
        };
        for (const std::span<const Alias> run : shared[scheme]) {
            progress.check();
            records.resize(run.size());
            std::ranges::transform(run, records.begin(), &Alias::target);
            forEachPartOf(records, apart,
                          [&](std::span<const uint32_t> part) { joinAsFarAsCertain(groups, part, scheme); });
        }
    }
    std::vector<uint32_t> firsts(digests.size());
    for (uint32_t record = 0; record < firsts.size(); ++record)
        firsts[record] = groups.root(record);
    return firsts;
}

} // namespace carrel
