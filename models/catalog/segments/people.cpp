#include "models/catalog/segments/people.h"

#include "models/base/parallel.h"

namespace carrel {
namespace {

constexpr uint32_t nobody = UINT32_MAX;

/// A distinct signature. Until people are numbered, a person is the number of one of their spellings.
struct Spelling {
    std::string_view name;
    std::string_view id;
    std::string_view orcid;
    uint32_t uses = 0;
    uint32_t person = nobody;
    bool joined = false;

    bool numbered() const { return withoutHomonymNumber(name).size() != name.size(); }
};

/// From a text to the one person who has it, or to `nobody` if several do.
class SoleOwners {
public:
    void add(std::string_view text, uint32_t person)
    {
        if (const auto entry = m_owners.try_emplace(hashOf(text), person).first; entry->second != person)
            entry.value() = nobody;
    }
    uint32_t operator[](std::string_view text) const
    {
        const auto found = m_owners.find(hashOf(text));
        return found == m_owners.end() ? nobody : found->second;
    }

private:
    tsl::robin_map<uint64_t, uint32_t> m_owners;
};

/// By id, else by ORCID, else by name, which joins the one person with an id who has it.
void identifyByIdAndName(std::vector<Spelling>& spellings, bool namesJoinIds)
{
    tsl::robin_map<uint64_t, uint32_t> firsts;
    firsts.reserve(spellings.size());
    const auto assign = [&](std::string_view Spelling::* text, uint64_t seed,
                            std::string_view Spelling::* shared) {
        const auto open = [&](const Spelling& one) {
            return one.uses > 0 && one.person == nobody && !(one.*text).empty();
        };
        if (std::ranges::none_of(spellings, open))
            return;
        SoleOwners owners;
        for (const Spelling& spelling : spellings)
            if (shared && spelling.person != nobody && !(spelling.*shared).empty())
                owners.add(spelling.*shared, spelling.person);
        for (uint32_t number = 0; number < spellings.size(); ++number) {
            Spelling& spelling = spellings[number];
            if (open(spelling))
                spelling.person = owners[spelling.*text];
            if (open(spelling))
                spelling.person = firsts.try_emplace(hashOf(spelling.*text, seed), number).first->second;
        }
    };
    assign(&Spelling::id, 0, nullptr);
    assign(&Spelling::orcid, 1, &Spelling::orcid);
    assign(&Spelling::name, 2, namesJoinIds ? &Spelling::name : nullptr);
    uint32_t nameless = nobody;
    for (uint32_t number = 0; number < spellings.size(); ++number)
        if (spellings[number].uses > 0 && spellings[number].person == nobody)
            spellings[number].person = nameless = std::min(nameless, number);
}

/// For each bare name with no id, the spellings that are that name with a number.
std::vector<std::pair<uint32_t, uint32_t>> namesakesOfBareNames(const std::vector<Spelling>& spellings)
{
    tsl::robin_map<uint64_t, uint32_t> bare;
    for (uint32_t number = 0; number < spellings.size(); ++number)
        if (const Spelling& one = spellings[number];
            one.person == number && one.id.empty() && one.orcid.empty() && !one.numbered())
            bare.emplace(hashOf(one.name), number);
    std::vector<std::pair<uint32_t, uint32_t>> pairs;
    for (uint32_t number = 0; number < spellings.size() && !bare.empty(); ++number)
        if (const Spelling& one = spellings[number]; one.uses > 0 && one.numbered())
            if (const auto found = bare.find(hashOf(withoutHomonymNumber(one.name))); found != bare.end())
                pairs.emplace_back(found->second, number);
    std::ranges::sort(pairs);
    return pairs;
}

/// A bare name joins a numbered namesake if merged records or shared co-authors point to that one alone,
/// and the two never wrote together.
void joinBareNames(std::vector<Spelling>& spellings, const NameEvidence& evidence,
                   const Lists<PersonId>& signatures)
{
    const auto pairs = namesakesOfBareNames(spellings);
    if (pairs.empty())
        return;
    Lists<PersonId> authors = signatures;
    for (PersonId& author : authors.values)
        author = PersonId(spellings[indexOf(author)].person);
    const auto publications =
        inverted<uint32_t>(authors.size(), spellings.size(), [&](uint32_t row) { return authors[row]; });

    std::vector<uint32_t> wroteWith(spellings.size(), nobody);
    forEachRun(pairs, &std::pair<uint32_t, uint32_t>::first, [&](auto run) {
        const uint32_t bare = run.front().first;
        for (const uint32_t publication : publications[bare])
            for (const PersonId author : authors[publication])
                wroteWith[indexOf(author)] = bare;
        const auto sharesCoauthor = [&](uint32_t publication) {
            return std::ranges::any_of(authors[publication],
                                       [&](PersonId one) { return wroteWith[indexOf(one)] == bare; });
        };
        std::set<uint32_t> pointedTo;
        for (const auto& pair : run) {
            const Spelling& namesake = spellings[pair.second];
            if (std::ranges::any_of(publications[namesake.person], sharesCoauthor) ||
                evidence.contains({std::string(spellings[bare].name), std::string(namesake.name)}))
                pointedTo.insert(namesake.person);
        }
        if (pointedTo.size() == 1 && wroteWith[*pointedTo.begin()] != bare) {
            spellings[bare].person = *pointedTo.begin();
            spellings[bare].joined = true;
        }
    });
}

/// Each person's spellings, the one to show first.
Lists<uint32_t> spellingsByPerson(const std::vector<Spelling>& spellings)
{
    const auto all = inverted<uint32_t>(spellings.size(), spellings.size(), [&](uint32_t number) {
        return std::array{spellings[number].person};
    });
    Lists<uint32_t> people;
    for (size_t person = 0; person < all.size(); ++person) {
        if (all[person].empty())
            continue;
        people.add(all[person]);
        std::ranges::sort(std::span(people.values).last(all[person].size()), {}, [&](uint32_t number) {
            const Spelling& one = spellings[number];
            return std::tuple(one.joined, !one.numbered(), ~one.uses, one.name, one.id, one.orcid);
        });
    }
    return people;
}

void describe(std::span<const uint32_t> numbers, const std::vector<Spelling>& spellings, std::string& out)
{
    Person person{spellings[numbers.front()].name};
    for (const uint32_t number : numbers) {
        const Spelling& one = spellings[number];
        person.id = person.id.empty() ? one.id : person.id;
        person.orcid = person.orcid.empty() ? one.orcid : person.orcid;
        person.joinedName = one.joined ? one.name : person.joinedName;
        if (one.name != person.name && std::ranges::count(person.otherNames, one.name) == 0)
            person.otherNames.push_back(one.name);
    }
    out.clear();
    joinTexts(out, {person.id, person.orcid, person.joinedName});
    for (const std::string_view name : person.otherNames)
        joinTexts(out, {name});
}

} // namespace

void buildPeople(const Interner& signatures, const NameEvidence* evidence, Tables& tables,
                 const Progress& progress)
{
    std::vector<Spelling> spellings;
    {
        const std::vector<std::string_view> texts = signatures.texts();
        spellings.reserve(texts.size());
        for (std::string_view text : texts)
            spellings.push_back({takeText(text), takeText(text), takeText(text)});
        std::vector<uint32_t> uses(texts.size());
        for (const PersonId number : tables.authors.values)
            ++uses[indexOf(number)];
        for (size_t number = 0; number < uses.size(); ++number)
            spellings[number].uses = uses[number];
    }
    identifyByIdAndName(spellings, evidence != nullptr);
    progress.check();
    if (evidence)
        joinBareNames(spellings, *evidence, tables.authors);

    const Lists<uint32_t> people = spellingsByPerson(spellings);
    const auto names = [&](size_t person, const auto& add) {
        for (const uint32_t number : people[person])
            add(spellings[number].name);
    };
    tables.nameWords = termsAndDocuments(people.size(), names, progress);
    const Lists<TermId> words = std::exchange(tables.nameWords.documents, {});
    const auto tieBreak = [&](uint32_t a, uint32_t b) {
        const Spelling& ours = spellings[people[a].front()];
        const Spelling& theirs = spellings[people[b].front()];
        return std::tie(ours.name, ours.id, ours.orcid) < std::tie(theirs.name, theirs.id, theirs.orcid);
    };
    const std::vector<uint32_t> order = alphabeticalOrder(words, tieBreak, progress);

    parallelRun({[&] {
                     std::string texts;
                     for (const uint32_t person : order) {
                         tables.names.add(spellings[people[person].front()].name);
                         describe(people[person], spellings, texts);
                         tables.personTexts.add(texts);
                     }
                 },
                 [&] {
                     std::vector<PersonId> ids(spellings.size());
                     for (uint32_t id = 0; id < order.size(); ++id) {
                         tables.nameWords.documents.add(words[order[id]]);
                         for (const uint32_t number : people[order[id]])
                             ids[number] = PersonId(id);
                     }
                     for (PersonId& author : tables.authors.values)
                         author = ids[indexOf(author)];
                     progress.check();
                     addPostings(tables.nameWords);
                     tables.personPublications =
                         inverted<PublicationId>(tables.authors.size(), order.size(),
                                                 [&](uint32_t row) { return tables.authors[row]; });
                 }});
}

} // namespace carrel
