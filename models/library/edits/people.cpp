#include "models/library/edits/people.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/text/names.h"

#include <set>

namespace carrel {

namespace {

FactKey samePeopleFact(const std::string& handle)
{
    return factAbout(QByteArray::fromStdString(handle), Property::SamePeople);
}

/// The handles that the user has joined to that person.
std::vector<std::string> joinedTo(const UserData& user, PersonId person)
{
    std::vector<std::string> handles;
    for (const auto& [first, second] : user.people().samePeople)
        if (user.catalog().findPerson(second) == person || user.catalog().findPerson(first) == person)
            handles.push_back(first);
    return handles;
}

std::set<PersonId> otherPeopleMatching(const Catalog& catalog, PersonId person, std::string_view words)
{
    const std::vector<PersonId> matches = catalog.matchPeople(Phrase::of(words));
    std::set<PersonId> others(matches.begin(), matches.end());
    others.erase(person);
    return others;
}

} // namespace

void joinPeople(Editor& editor, PersonId person, PersonId other)
{
    if (person == other)
        return;
    const Catalog& catalog = editor.seen().catalog();
    const QByteArray target = QByteArray::fromStdString(catalog.handle(other));
    std::vector<std::string> handles = joinedTo(editor.seen(), person);
    handles.push_back(catalog.handle(person));
    for (const std::string& handle : handles)
        editor.set(samePeopleFact(handle), QByteArray::fromStdString(handle) + '\n' + target);
    editor.describe(
        Tr::tr("Marked %1 and %2 as one person").arg(qt(catalog.name(person)), qt(catalog.name(other))));
}

void separatePerson(Editor& editor, PersonId person)
{
    const Catalog& catalog = editor.seen().catalog();
    const std::vector<std::string> handles = joinedTo(editor.seen(), person);
    for (const std::string& handle : handles)
        editor.set(samePeopleFact(handle), {});
    if (const QByteArray name = qt(catalog.person(person).joinedName).toUtf8(); !name.isEmpty())
        editor.set(factAbout(name, Property::SeparateName), name);
    editor.describe(Tr::tr("Parted %1 from other names").arg(qt(catalog.name(person))));
}

bool isJoined(const UserData& user, PersonId person)
{
    return !user.catalog().person(person).joinedName.empty() || !joinedTo(user, person).empty();
}

QStringList likelyNamesakes(const Catalog& catalog, PersonId person)
{
    constexpr size_t most = 500;
    const std::string name = fold(catalog.name(person));
    struct Namesake {
        PersonId id;
        size_t sharedStart = 0; ///< how many bytes of the folded names agree
    };
    std::vector<Namesake> candidates;
    for (const PersonId other :
         otherPeopleMatching(catalog, person, surname(splitName(catalog.name(person))))) {
        if (catalog.publicationsOf(other).empty())
            continue;
        const std::string otherName = fold(catalog.name(other));
        candidates.push_back({other, size_t(std::ranges::mismatch(name, otherName).in1 - name.begin())});
    }
    std::ranges::stable_sort(candidates, [&](const Namesake& one, const Namesake& other) {
        if (one.sharedStart != other.sharedStart)
            return one.sharedStart > other.sharedStart;
        return catalog.name(one.id) < catalog.name(other.id);
    });
    QStringList handles;
    for (const Namesake& candidate : std::span(candidates).first(std::min(candidates.size(), most)))
        handles += qt(catalog.handle(candidate.id));
    return handles;
}

std::vector<Tally<PersonId>> namesakesOf(const Catalog& catalog, PersonId person)
{
    const std::string_view bare = withoutHomonymNumber(catalog.name(person));
    const std::string folded = fold(bare);
    std::vector<Tally<PersonId>> namesakes;
    for (const PersonId other : otherPeopleMatching(catalog, person, bare)) {
        if (fold(withoutHomonymNumber(catalog.name(other))) != folded)
            continue;
        const size_t works = activityOf(catalog, catalog.works(), other).publications;
        if (works > 0)
            namesakes.push_back({other, uint32_t(works)});
    }
    std::ranges::stable_sort(namesakes, std::greater(), &Tally<PersonId>::count);
    return namesakes;
}

} // namespace carrel
