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
    constexpr qsizetype most = 500;
    const std::string name = fold(catalog.name(person));
    std::set<std::tuple<std::ptrdiff_t, std::string_view, PersonId>> ranked;
    for (const PersonId other : catalog.matchPeople(Phrase::of(surname(splitName(catalog.name(person)))))) {
        const std::string otherName = fold(catalog.name(other));
        if (other != person && !catalog.publicationsOf(other).empty())
            ranked.emplace(name.begin() - std::ranges::mismatch(name, otherName).in1, catalog.name(other),
                           other);
    }
    QStringList handles;
    for (auto next = ranked.begin(); next != ranked.end() && handles.size() < most; ++next)
        handles += qt(catalog.handle(std::get<PersonId>(*next)));
    return handles;
}

} // namespace carrel
