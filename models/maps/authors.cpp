#include "models/maps/authors.h"

#include <algorithm>

namespace carrel::network {
namespace {

/// How many of some papers each person wrote.
class Tally {
public:
    Tally(const Catalog& catalog, const Selection& papers, const Progress& progress)
        : m_entries(catalog.personCount())
    {
        papers.forEach([&](PublicationId paper) {
            if (indexOf(paper) % 4096 == 0)
                progress.check();
            for (const PersonId person : catalog.authors(paper)) {
                Entry& entry = m_entries[indexOf(person)];
                // Someone who signs a paper twice has it once.
                if (entry.count == 0 || entry.last != paper)
                    ++entry.count;
                entry.last = paper;
            }
        });
    }

    uint32_t operator[](PersonId person) const { return m_entries[indexOf(person)].count; }
    PublicationId lastPaper(PersonId person) const { return m_entries[indexOf(person)].last; }

    template <class Keep>
    std::vector<PersonId> people(Keep keep) const
    {
        std::vector<PersonId> kept;
        for (uint32_t index = 0; index < m_entries.size(); ++index)
            if (m_entries[index].count > 0 && keep(PersonId(index)))
                kept.push_back(PersonId(index));
        return kept;
    }

private:
    struct Entry {
        uint32_t count = 0;
        PublicationId last{};
    };
    std::vector<Entry> m_entries;
};

/// The `limit` people with the highest count. Among equals, those who last wrote with somebody productive
/// come first, and team by team, so that the cut leaves groups and not a scatter of single authors.
std::vector<PersonId> highest(std::vector<PersonId> people, size_t limit, const Tally& tally,
                              const Catalog& catalog)
{
    if (people.size() <= limit)
        return people;
    std::ranges::nth_element(people, people.begin() + limit, std::greater(),
                             [&](PersonId person) { return tally[person]; });
    const uint32_t cut = tally[people[limit]];
    std::vector<PersonId> chosen;
    std::vector<std::tuple<int64_t, PublicationId, PersonId>> tied;
    for (const PersonId person : people) {
        if (tally[person] > cut)
            chosen.push_back(person);
        else if (tally[person] == cut)
            tied.emplace_back(0, tally.lastPaper(person), person);
    }
    std::ranges::sort(tied);
    std::optional<PublicationId> rated;
    int64_t best = 0;
    for (auto& [rank, paper, person] : tied) {
        if (std::exchange(rated, paper) != paper) {
            best = 0;
            for (const PersonId author : catalog.authors(paper))
                best = std::max<int64_t>(best, tally[author]);
        }
        rank = -best;
    }
    std::ranges::sort(tied);
    for (size_t index = 0; chosen.size() < limit; ++index)
        chosen.push_back(std::get<PersonId>(tied[index]));
    return chosen;
}

Selection papersBy(const Catalog& catalog, std::span<const PersonId> people, const Selection& within)
{
    Selection papers(catalog.publicationCount());
    for (const PersonId person : people)
        for (const PublicationId paper : catalog.publicationsOf(person))
            if (within.contains(paper))
                papers.insert(paper);
    return papers;
}

/// The centre, its closest co-authors and, at depth 2, theirs, who may take half of the places.
ChosenAuthors authorsAround(const Catalog& catalog, const Selection& papers, const Tally& written,
                            const NetworkOptions& options, const Progress& progress)
{
    const PersonId centre = *options.centre;
    if (written[centre] == 0)
        return {};
    const auto sharedWith = [&](std::span<const PersonId> people) {
        return Tally(catalog, papersBy(catalog, people, papers), progress);
    };
    const auto qualifies = [&](PersonId person) {
        return person != centre && written[person] >= uint32_t(options.leastPublications);
    };
    const Tally joint = sharedWith({&centre, 1});
    const auto isNear = [&](PersonId person) {
        return qualifies(person) && joint[person] >= uint32_t(options.leastJointPapers);
    };
    const auto isFar = [&](PersonId person) { return qualifies(person) && !isNear(person); };
    const std::vector<PersonId> near = joint.people(isNear);
    const size_t places = options.maxAuthors - 1;

    ChosenAuthors chosen{.candidates = 1 + near.size()};
    if (options.depth > 1) {
        chosen.candidates += sharedWith(near).people(isFar).size();
        const std::vector<PersonId> closest = highest(near, (places + 1) / 2, joint, catalog);
        const Tally further = sharedWith(closest);
        chosen.people = highest(further.people(isFar), places - closest.size(), further, catalog);
    }
    std::ranges::copy(highest(near, places - chosen.people.size(), joint, catalog),
                      std::back_inserter(chosen.people));
    chosen.people.push_back(centre);
    return chosen;
}

} // namespace

ChosenAuthors chooseAuthors(const Catalog& catalog, const Selection& papers, const NetworkOptions& options,
                            const Progress& progress)
{
    const Tally written(catalog, papers, progress);
    ChosenAuthors chosen;
    if (options.centre) {
        chosen = authorsAround(catalog, papers, written, options, progress);
    } else {
        std::vector<PersonId> all = written.people(
            [&](PersonId person) { return written[person] >= uint32_t(options.leastPublications); });
        chosen.candidates = all.size();
        chosen.people = highest(std::move(all), options.maxAuthors, written, catalog);
    }
    std::ranges::sort(chosen.people, {}, [&](PersonId person) {
        return std::tuple(-int64_t(written[person]), catalog.name(person), person);
    });
    return chosen;
}

} // namespace carrel::network
