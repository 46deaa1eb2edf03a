#include "models/maps/authors.h"
#include "models/catalog/ordering.h"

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
                if (entry.count > 0 && entry.counted == paper)
                    continue;
                entry.counted = paper;
                if (++entry.count == 1 || isListedBefore(catalog, entry.last, paper))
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
        PublicationId counted{}; ///< so that one who signs twice counts once
        PublicationId last{};    ///< in the listing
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
    struct Tied {
        uint32_t bestOfTeam;
        PublicationId paper;
        PersonId person;
    };
    std::vector<Tied> tied;
    for (const PersonId person : people) {
        if (tally[person] > cut)
            chosen.push_back(person);
        else if (tally[person] == cut)
            tied.push_back({0, tally.lastPaper(person), person});
    }
    std::ranges::sort(tied, {}, &Tied::paper);
    forEachRun(tied, &Tied::paper, [&](std::span<Tied> team) {
        uint32_t best = 0;
        for (const PersonId author : catalog.authors(team.front().paper))
            best = std::max(best, tally[author]);
        for (Tied& member : team)
            member.bestOfTeam = best;
    });
    std::ranges::sort(tied, [&](const Tied& one, const Tied& other) {
        if (one.bestOfTeam != other.bestOfTeam)
            return one.bestOfTeam > other.bestOfTeam;
        return one.paper != other.paper ? isListedBefore(catalog, one.paper, other.paper)
                                        : isNamedBefore(catalog, one.person, other.person);
    });
    for (size_t index = 0; chosen.size() < limit; ++index)
        chosen.push_back(tied[index].person);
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
    std::ranges::sort(chosen.people, [&](PersonId one, PersonId other) {
        if (written[one] != written[other])
            return written[one] > written[other];
        if (catalog.name(one) != catalog.name(other))
            return catalog.name(one) < catalog.name(other);
        return isNamedBefore(catalog, one, other);
    });
    return chosen;
}

} // namespace carrel::network
