#include "models/catalog/segments/spellings.h"

#include <tsl/robin_set.h>

namespace carrel {
namespace {

using SpellingText = std::string_view Spelling::*;

/// From a text to the one person who has it, or to `nobody` if several do.
class SoleOwners {
public:
    SoleOwners() = default;
    SoleOwners(std::span<const Spelling> spellings, SpellingText text)
    {
        for (const Spelling& spelling : spellings) {
            if (spelling.person == nobody || (spelling.*text).empty())
                continue;
            const auto entry = m_owners.try_emplace(hashOf(spelling.*text), spelling.person).first;
            if (entry->second != spelling.person)
                entry.value() = nobody;
        }
    }

    uint32_t operator[](std::string_view text) const
    {
        const auto found = m_owners.find(hashOf(text));
        return found == m_owners.end() ? nobody : found->second;
    }

private:
    tsl::robin_map<uint64_t, uint32_t> m_owners;
};

enum class Owners { Ignored, Joined };

/// Gives a person to each spelling in use that has none yet and has that text: the one who has the text
/// already, if there is but one, and else a new person for each distinct text.
void identifyBy(SpellingText text, Owners owners, std::vector<Spelling>& spellings)
{
    const auto isOpen = [&](const Spelling& one) {
        const bool isLastResort = text == &Spelling::name;
        return one.uses > 0 && one.person == nobody && (isLastResort || !(one.*text).empty());
    };
    const auto open = size_t(std::ranges::count_if(spellings, isOpen));
    if (open == 0)
        return;
    const SoleOwners soleOwners = owners == Owners::Joined ? SoleOwners(spellings, text) : SoleOwners();
    tsl::robin_map<uint64_t, uint32_t> firsts;
    firsts.reserve(open);
    for (uint32_t number = 0; number < spellings.size(); ++number) {
        Spelling& spelling = spellings[number];
        if (!isOpen(spelling))
            continue;
        spelling.person = soleOwners[spelling.*text];
        if (spelling.person == nobody)
            spelling.person = firsts.try_emplace(hashOf(spelling.*text), number).first->second;
    }
}

/// The person whom the evidence gives a bare name to, or `nobody`. All of `namesakes` are of that name.
uint32_t ownerOfBareName(std::span<const Spelling> spellings, std::span<const Namesakes> namesakes,
                         const Authorship& authorship)
{
    const uint32_t bare = namesakes.front().first;
    tsl::robin_set<uint64_t> coauthors;
    authorship.hasAnyTeam(bare, [&](Authorship::Team team) {
        coauthors.insert(team.begin(), team.end());
        return false;
    });
    const auto hasACoauthor = [&](Authorship::Team team) {
        return std::ranges::any_of(team, [&](uint64_t author) { return coauthors.contains(author); });
    };

    uint32_t owner = nobody;
    for (const Namesakes& pair : namesakes) {
        const Spelling& namesake = spellings[pair.second];
        if (namesake.person == owner)
            continue;
        if (!authorship.hasClue(nameClue(spellings[bare].name, namesake.name)) &&
            !authorship.hasAnyTeam(namesake.person, hasACoauthor))
            continue;
        if (owner != nobody)
            return nobody;
        owner = namesake.person;
    }
    return coauthors.contains(owner) ? nobody : owner;
}

/// A numbered name comes before others, and else the one that is used most.
bool isShownBefore(const Spelling& one, const Spelling& other)
{
    const auto orderOf = [](const Spelling& spelling) {
        return std::tuple(spelling.isByVerdict, spelling.isJoined, !spelling.isNumbered(),
                          -int64_t(spelling.uses), spelling.name, spelling.id, spelling.orcid);
    };
    return orderOf(one) < orderOf(other);
}

} // namespace

uint64_t personKey(PersonKey sort, std::string_view text)
{
    return hashOf(text, uint64_t(sort));
}

void identifyPeople(std::vector<Spelling>& spellings, Merging merging)
{
    for (Spelling& spelling : spellings) {
        spelling.person = nobody;
        spelling.isJoined = false;
    }
    identifyBy(&Spelling::id, Owners::Ignored, spellings);
    identifyBy(&Spelling::orcid, Owners::Joined, spellings);
    identifyBy(&Spelling::name, merging == Merging::On ? Owners::Joined : Owners::Ignored, spellings);
}

bool isBareName(std::span<const Spelling> spellings, uint32_t number)
{
    const Spelling& spelling = spellings[number];
    return spelling.person == number && spelling.id.empty() && spelling.orcid.empty() &&
           !spelling.isNumbered();
}

std::vector<Namesakes> namesakesOfBareNames(std::span<const Spelling> spellings)
{
    tsl::robin_map<uint64_t, uint32_t> bareNames;
    for (uint32_t number = 0; number < spellings.size(); ++number)
        if (isBareName(spellings, number))
            bareNames.emplace(hashOf(spellings[number].name), number);
    if (bareNames.empty())
        return {};

    std::vector<Namesakes> pairs;
    for (uint32_t number = 0; number < spellings.size(); ++number) {
        const Spelling& spelling = spellings[number];
        if (spelling.uses == 0 || !spelling.isNumbered())
            continue;
        if (const auto bare = bareNames.find(hashOf(withoutHomonymNumber(spelling.name)));
            bare != bareNames.end())
            pairs.emplace_back(bare->second, number);
    }
    std::ranges::sort(pairs);
    return pairs;
}

void joinBareNames(std::vector<Spelling>& spellings, std::span<const Namesakes> namesakes,
                   const Authorship& authorship)
{
    // All are decided before any is joined, so that no decision rests on another.
    std::vector<std::pair<uint32_t, uint32_t>> joins;
    forEachRun(namesakes, &Namesakes::first, [&](std::span<const Namesakes> run) {
        if (const uint32_t owner = ownerOfBareName(spellings, run, authorship); owner != nobody)
            joins.emplace_back(run.front().first, owner);
    });
    for (const auto& [bare, owner] : joins) {
        spellings[bare].person = owner;
        spellings[bare].isJoined = true;
    }
}

Lists<uint32_t> spellingsByPerson(std::span<const Spelling> spellings)
{
    Lists<uint32_t> people = inverted<uint32_t>(spellings.size(), spellings.size(), [&](uint32_t number) {
        return std::array{spellings[number].person};
    });
    const auto emptyLists = std::ranges::unique(people.starts);
    people.starts.erase(emptyLists.begin(), emptyLists.end());
    for (size_t person = 0; person < people.size(); ++person)
        std::sort(
            people.values.begin() + people.starts[person], people.values.begin() + people.starts[person + 1],
            [&](uint32_t one, uint32_t other) { return isShownBefore(spellings[one], spellings[other]); });
    return people;
}

Person personOf(std::span<const Spelling> spellings)
{
    Person person{spellings.front().name};
    for (const Spelling& spelling : spellings) {
        if (person.id.empty() && !spelling.isByVerdict)
            person.id = spelling.id;
        if (person.orcid.empty() && !spelling.isByVerdict)
            person.orcid = spelling.orcid;
        if (spelling.isJoined)
            person.joinedName = spelling.name;
        if (spelling.name != person.name && std::ranges::count(person.otherNames, spelling.name) == 0)
            person.otherNames.push_back(spelling.name);
    }
    return person;
}

} // namespace carrel
