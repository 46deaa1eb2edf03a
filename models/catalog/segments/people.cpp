#include "models/catalog/segments/people.h"

namespace carrel {
namespace {

std::vector<Spelling> spellingsOf(const Interner& interned, const Lists<uint32_t>& signatures)
{
    const std::vector<std::string_view> texts = interned.texts();
    std::vector<uint32_t> uses(texts.size());
    for (const uint32_t number : signatures.values)
        ++uses[number];
    std::vector<Spelling> spellings;
    spellings.reserve(texts.size());
    for (std::string_view text : texts)
        spellings.push_back({takeText(text), takeText(text), takeText(text), uses[spellings.size()]});
    return spellings;
}

class WholeAuthorship : public Authorship {
public:
    WholeAuthorship(std::span<const Spelling> spellings, Lists<uint32_t> signatures,
                    const std::set<uint64_t>& nameClues)
        : m_authors(std::move(signatures)), m_nameClues(nameClues)
    {
        for (uint32_t& author : m_authors.values)
            author = spellings[author].person;
        m_publications = inverted<uint32_t>(m_authors.size(), spellings.size(),
                                            [&](uint32_t publication) { return m_authors[publication]; });
    }

    bool hasAnyTeam(uint32_t person, const std::function<bool(Team)>& isWanted) const override
    {
        std::vector<uint64_t> team;
        return std::ranges::any_of(m_publications[person], [&](uint32_t publication) {
            team.assign(m_authors[publication].begin(), m_authors[publication].end());
            return isWanted(team);
        });
    }

    bool hasClue(uint64_t clue) const override { return m_nameClues.contains(clue); }

private:
    Lists<uint32_t> m_authors;      ///< by publication
    Lists<uint32_t> m_publications; ///< by person
    const std::set<uint64_t>& m_nameClues;
};

void addKeysOf(const Spelling& spelling, uint32_t person, std::vector<KeyAndTarget>& keys)
{
    const auto add = [&](PersonKey sort, std::string_view text) {
        const KeyAndTarget key(personKey(sort, text), person);
        const auto isOfAnother = [&](const KeyAndTarget& one) { return one.second != person; };
        const auto ownKeysEnd = std::find_if(keys.rbegin(), keys.rend(), isOfAnother);
        if (std::find(keys.rbegin(), ownKeysEnd, key) == ownKeysEnd)
            keys.push_back(key);
    };
    add(PersonKey::Name, spelling.name);
    if (spelling.isNumbered())
        add(PersonKey::NameWithoutNumber, withoutHomonymNumber(spelling.name));
    if (!spelling.id.empty())
        add(PersonKey::Id, spelling.id);
    if (!spelling.orcid.empty())
        add(PersonKey::Orcid, spelling.orcid);
}

/// `Segment::spellings` reads what this writes.
void writeSpellings(std::span<const Spelling> spellings, const Lists<uint32_t>& people,
                    std::span<const uint32_t> order, Tables& tables)
{
    std::vector<KeyAndTarget> keys;
    std::string texts;
    for (uint32_t person = 0; person < order.size(); ++person) {
        const std::span<const uint32_t> numbers = people[order[person]];
        texts.clear();
        for (const uint32_t number : numbers) {
            const Spelling& spelling = spellings[number];
            const SpellingUse use{spelling.uses, spelling.isJoined, spelling.isByVerdict};
            texts.append(reinterpret_cast<const char*>(&use), sizeof use);
            joinTexts(texts, {spelling.name, spelling.id, spelling.orcid});
            addKeysOf(spelling, person, keys);
        }
        tables.names.add(spellings[numbers.front()].name);
        tables.personSpellings.add(texts);
    }
    tables.personKeys = keyIndexOf(keys);
}

void writeAuthors(std::span<const Spelling> spellings, const Lists<uint32_t>& people,
                  std::span<const uint32_t> order, Lists<uint32_t> signatures, Tables& tables)
{
    std::vector<PersonId> personOfSpelling(spellings.size());
    std::vector<bool> isJoined(spellings.size());
    for (uint32_t person = 0; person < order.size(); ++person)
        for (const uint32_t number : people[order[person]])
            personOfSpelling[number] = PersonId(person);
    for (size_t number = 0; number < spellings.size(); ++number)
        isJoined[number] = spellings[number].isJoined;

    tables.authors.values.resize(signatures.values.size());
    for (uint32_t place = 0; place < signatures.values.size(); ++place) {
        tables.authors.values[place] = personOfSpelling[signatures.values[place]];
        if (isJoined[signatures.values[place]])
            tables.joinedSignatures.push_back(
                {place, hashOfSpelling(spellings[signatures.values[place]].name)});
    }
    tables.authors.starts = std::move(signatures.starts);
    signatures = {};
    tables.personPublications =
        inverted<PublicationId>(tables.authors.size(), order.size(),
                                [&](uint32_t publication) { return tables.authors[publication]; });
}

} // namespace

std::vector<uint32_t> writePeople(std::span<const Spelling> spellings, const Lists<uint32_t>& people,
                                  Lists<uint32_t> signatures, Tables& tables, const Progress& progress)
{
    const auto namesOfPerson = [&](size_t person, const auto& add) {
        for (const uint32_t number : people[person])
            add(spellings[number].name);
    };
    tables.nameWords = termsAndDocuments(people.size(), namesOfPerson, progress);
    const Lists<TermId> unorderedWords = std::exchange(tables.nameWords.documents, {});
    const auto winsTie = [&](uint32_t one, uint32_t other) {
        const Spelling& ours = spellings[people[one].front()];
        const Spelling& theirs = spellings[people[other].front()];
        return std::tie(ours.name, ours.id, ours.orcid) < std::tie(theirs.name, theirs.id, theirs.orcid);
    };
    std::vector<uint32_t> order = alphabeticalOrder(unorderedWords, winsTie, progress);

    const auto wordsAndAuthors = [&] {
        for (const uint32_t person : order)
            tables.nameWords.documents.add(unorderedWords[person]);
        addPostings(tables.nameWords);
        progress.check();
        writeAuthors(spellings, people, order, std::move(signatures), tables);
    };
    parallelRun({[&] { writeSpellings(spellings, people, order, tables); }, wordsAndAuthors});
    return order;
}

void buildPeople(const Interner& interned, Lists<uint32_t> signatures, const std::set<uint64_t>& nameClues,
                 Merging merging, Tables& tables, const Progress& progress)
{
    std::vector<Spelling> spellings = spellingsOf(interned, signatures);
    identifyPeople(spellings, merging);
    progress.check();
    if (merging == Merging::On)
        if (const std::vector<Namesakes> namesakes = namesakesOfBareNames(spellings); !namesakes.empty())
            joinBareNames(spellings, namesakes, WholeAuthorship(spellings, signatures, nameClues));
    writePeople(spellings, spellingsByPerson(spellings), std::move(signatures), tables, progress);
}

} // namespace carrel
