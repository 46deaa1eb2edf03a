// Pairs of publications that look like one work, but are left to the user's verdict. The searches here only
// propose pairs, and the rule of models/record/identity/identity.h says which are doubtful.
#include "models/catalog/layers.h"
#include "models/record/encoding.h"

namespace carrel {
namespace {

constexpr int mostYearsApart = 3;

bool areNearInTime(const Catalog& catalog, PublicationId a, PublicationId b)
{
    return catalog.year(a) == 0 || catalog.year(b) == 0 ||
           std::abs(catalog.year(a) - catalog.year(b)) <= mostYearsApart;
}

/// Whether two thirds of the words of the shorter title are in the other.
bool readAlike(std::span<const TermId> a, std::span<const TermId> b)
{
    const size_t shared =
        std::ranges::count_if(a, [&](TermId term) { return std::ranges::count(b, term) > 0; });
    return shared > 0 && shared * 3 >= std::min(a.size(), b.size()) * 2;
}

class PairSearch {
public:
    PairSearch(const Catalog& catalog, const Selection& among, Progress progress)
        : m_catalog(catalog), m_among(among), m_progress(std::move(progress)), m_found(workerCount())
    {
    }

    /// Each pair of works once, with the lower id first.
    std::vector<VersionPair> run()
    {
        bySharedProbes();
        byRareWords();
        byFirstAuthors();
        std::vector<VersionPair> pairs;
        for (const std::vector<VersionPair>& part : m_found)
            std::ranges::copy(part, std::back_inserter(pairs));
        std::ranges::sort(pairs);
        pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
        return pairs;
    }

private:
    void propose(PublicationId a, PublicationId b, unsigned worker)
    {
        const bool areWorks = m_catalog.works().contains(a) && m_catalog.works().contains(b);
        if (a != b && areWorks && (m_among.contains(a) || m_among.contains(b)))
            m_found[worker].emplace_back(std::minmax(a, b));
    }

    void bySharedProbes()
    {
        forEachSharedProbe(m_catalog.base().aliases.all(), m_progress, [&](auto run, unsigned worker) {
            const auto workAt = [&](const Alias& alias) {
                return m_catalog.workOf(PublicationId(alias.target));
            };
            if (std::ranges::none_of(run,
                                     [&](const Alias& alias) { return m_among.contains(workAt(alias)); }))
                return;
            std::vector<PublicationId> ids(run.size());
            std::ranges::transform(run, ids.begin(), workAt);
            std::ranges::sort(ids);
            ids.erase(std::ranges::unique(ids).begin(), ids.end());
            for (size_t one = 0; one < ids.size(); ++one)
                for (size_t other = one + 1; other < std::min(ids.size(), one + mostNeighbours); ++other)
                    if (deservesALook(run.front().scheme, ids[one], ids[other]))
                        propose(ids[one], ids[other], worker);
        });
    }

    /// Spares comparing the hundreds of chapters that have one DOI, and strangers who start on one page.
    bool deservesALook(Scheme scheme, PublicationId a, PublicationId b) const
    {
        const bool isCrowded = scheme == Scheme::Place || m_catalog.kind(a) == Kind::Incollection;
        return !isCrowded || readAlike(m_catalog.titleTerms(a), m_catalog.titleTerms(b));
    }

    /// What is not from dblp may have other spellings of its authors, and slips in its title.
    void byRareWords()
    {
        std::vector<PublicationId> ids = m_catalog.beyondDblp();
        for (uint32_t amended = m_catalog.base().size(); amended < m_catalog.publicationCount(); ++amended)
            ids.push_back(PublicationId(amended));
        parallelRanges(ids.size(), 256, [&](size_t begin, size_t end, unsigned worker) {
            m_progress.check();
            for (const PublicationId id : std::span(ids).subspan(begin, end - begin)) {
                if (!m_catalog.works().contains(id))
                    continue;
                if (m_catalog.original(id) != id)
                    for (const PublicationId other : m_catalog.candidatesFor(m_catalog.record(id)))
                        propose(id, m_catalog.workOf(other), worker);
                proposeSimilarTitles(id, worker);
            }
        });
    }

    void proposeSimilarTitles(PublicationId id, unsigned worker)
    {
        constexpr size_t wordsTried = 3; // the rarest may well be the slip
        constexpr size_t mostUses = 2'000;
        const auto title = m_catalog.titleTerms(id);
        std::vector<TermId> rarest(title.begin(), title.end());
        std::ranges::sort(rarest, {},
                          [&](TermId term) { return std::pair(m_catalog.frequency(term), term); });
        rarest.resize(std::min(rarest.size(), wordsTried));
        for (const TermId term : rarest) {
            if (m_catalog.frequency(term) > mostUses)
                break;
            for (const PublicationId other : m_catalog.publicationsOf(term))
                if ((m_among.contains(id) || m_among.contains(other)) &&
                    areNearInTime(m_catalog, id, other) && readAlike(title, m_catalog.titleTerms(other)))
                    propose(id, other, worker);
        }
    }

    void byFirstAuthors()
    {
        std::vector<char> isConcerned(m_catalog.personCount());
        m_among.forEach([&](PublicationId id) {
            for (const PersonId author : m_catalog.authors(id))
                isConcerned[indexOf(author)] = true;
        });
        parallelRanges(isConcerned.size(), 4'096, [&](size_t begin, size_t end, unsigned worker) {
            m_progress.check();
            for (size_t person = begin; person < end; ++person)
                if (isConcerned[person] && m_catalog.frequency(PersonId(person)) > 1)
                    amongPapersOf(PersonId(person), worker);
        });
    }

    void amongPapersOf(PersonId person, unsigned worker)
    {
        const std::vector<PublicationId> all = m_catalog.publicationsOf(person);
        std::vector<PublicationId> led;
        for (const PublicationId id : all)
            if (m_catalog.works().contains(id) && m_catalog.authors(id).front() == person)
                led.push_back(id);
        // Titles change between a preprint and its paper.
        for (const PublicationId preprint : led)
            if (m_catalog.kind(preprint) == Kind::Preprint)
                for (const PublicationId other : all)
                    if (m_catalog.kind(other) != Kind::Preprint &&
                        areNearInTime(m_catalog, preprint, other) &&
                        readAlike(m_catalog.titleTerms(preprint), m_catalog.titleTerms(other)))
                        propose(preprint, other, worker);
        if (led.size() > 1)
            proposeExtendedTitles(led, worker);
    }

    /// One title is the other with a few words before or after it, as a system's name or "Extended Abstract".
    void proposeExtendedTitles(const std::vector<PublicationId>& ids, unsigned worker)
    {
        constexpr size_t fewestKept = 4;
        constexpr size_t mostAdded = 4;
        const auto hash = [](std::span<const TermId> words) {
            return hashOf({reinterpret_cast<const char*>(words.data()), words.size_bytes()});
        };
        using Entry = std::pair<uint64_t, PublicationId>;
        std::vector<Entry> byTitle(ids.size());
        std::ranges::transform(ids, byTitle.begin(),
                               [&](PublicationId id) { return Entry(hash(m_catalog.titleTerms(id)), id); });
        std::ranges::sort(byTitle);
        for (const PublicationId id : ids) {
            const auto words = m_catalog.titleTerms(id);
            const size_t fewest = std::max(fewestKept + mostAdded, words.size()) - mostAdded;
            for (size_t kept = fewest; kept < words.size(); ++kept)
                for (const auto part : {words.first(kept), words.last(kept)})
                    if (const auto found = std::ranges::equal_range(byTitle, hash(part), {}, &Entry::first);
                        found.size() < mostNeighbours)
                        for (const Entry& shorter : found)
                            propose(id, shorter.second, worker);
        }
    }

    const Catalog& m_catalog;
    const Selection& m_among;
    Progress m_progress;
    std::vector<std::vector<VersionPair>> m_found; ///< by worker
};

} // namespace

bool Catalog::areHeldApart(PublicationId one, PublicationId other) const
{
    return m_layers->different.contains(std::minmax(one, other));
}

bool Catalog::mayBeOneWork(PublicationId one, PublicationId other) const
{
    return !areHeldApart(one, other) && compare(record(one), record(other)).verdict != Verdict::Different;
}

std::vector<VersionPair> Catalog::doubtfulPairs(const Selection& among, const Progress& progress) const
{
    const std::vector<VersionPair> proposed = PairSearch(*this, among, progress).run();
    std::vector<char> isDoubtful(proposed.size());
    parallelRanges(proposed.size(), 1'024, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        for (size_t index = begin; index < end; ++index)
            isDoubtful[index] = mayBeOneWork(proposed[index].first, proposed[index].second);
    });
    std::vector<VersionPair> pairs;
    for (size_t index = 0; index < proposed.size(); ++index) {
        const auto [a, b] = proposed[index];
        if (isDoubtful[index])
            pairs.push_back(foremost(std::array{a, b}) == b ? VersionPair(a, b) : VersionPair(b, a));
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace carrel
