#include "models/curation/records.h"

#include "models/base/error.h"
#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/userdata/fields.h"

namespace carrel {
namespace {

void correctField(Editor& editor, ItemId item, const RecordField& field, const std::string& value,
                  const Record& uncorrected)
{
    for (const ItemId link : editor.chainOf(item))
        editor.set({link, Property::Correction, field.number}, link == item && value != field.of(uncorrected)
                                                                   ? filled(QByteArray::fromStdString(value))
                                                                   : QByteArray());
}

void dropFacts(Editor& editor, PublicationId id, const std::function<bool(Property)>& chosen)
{
    for (const ItemId item : editor.seen().itemsOf(id))
        for (const Fact& fact : editor.latest().ledger().item(item).facts)
            if (chosen(fact.key.property))
                editor.set(fact.key, {});
}

QString titleOf(const Editor& editor, PublicationId id)
{
    return qt(withoutFinalStop(editor.seen().catalog().title(id)));
}

void judgeVersions(Editor& editor, std::span<const VersionPair> pairs, const char* verdict)
{
    for (const auto& [first, second] : pairs) {
        const ItemId item = editor.itemFor(first);
        setVersionVerdict(editor, item, editor.itemFor(second), verdict);
    }
}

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

FactKey factAbout(const QByteArray& text, Property property)
{
    return {qint64(hashOf(text.toStdString())), property};
}

void correctRecord(Editor& editor, PublicationId id, const Record& typed)
{
    const Record shown = editor.seen().catalog().record(id);
    Record edited = typed;
    // Another name altogether is another venue, to which the old one's key and full name do not apply.
    if (edited.venue.find(shown.venue) == std::string::npos &&
        shown.venue.find(edited.venue) == std::string::npos)
        for (const auto field : {&Record::venueKey, &Record::venueTitle})
            if (edited.*field == shown.*field)
                (edited.*field).clear();
    const ItemId item = editor.itemFor(id);
    const Record uncorrected = editor.ledger().uncorrected(item);
    for (const RecordField& field : recordFields())
        if (field.of(edited) != field.of(shown))
            correctField(editor, item, field, field.of(edited), uncorrected);
    // What a later import says of the order is not about this list.
    if (const RecordField& order = recordField("author_order"); edited.authors != shown.authors)
        editor.set({item, Property::Correction, order.number},
                   filled(QByteArray::fromStdString(order.of(edited))));
    editor.describe(Tr::tr("Corrected “%1”").arg(titleOf(editor, id)));
}

void revertRecord(Editor& editor, PublicationId id)
{
    dropFacts(editor, id, [](Property property) { return property == Property::Correction; });
    editor.describe(Tr::tr("Reverted “%1”").arg(titleOf(editor, id)));
}

ItemId addRecord(Editor& editor, const Record& record)
{
    if (trimmed(record.title).empty())
        throw UsageError(Tr::tr("A publication needs a title."));
    Record derived = record;
    deriveFields(derived);
    const ItemId item = editor.itemFor(derived);
    const bool hasSource = editor.ledger().item(item).publication.has_value();
    const bool isThere = hasSource || editor.ledger().holds(item);
    const Record uncorrected = editor.ledger().uncorrected(item);
    const Record known = editor.ledger().corrected(item);
    for (const RecordField& field : recordFields())
        if (!isThere || field.of(known).empty())
            correctField(editor, item, field, field.of(derived), uncorrected);
    editor.set({item, Property::Own}, yes);
    editor.describe(Tr::tr("Added “%1”").arg(qt(record.title)));
    return item;
}

void deleteRecord(Editor& editor, PublicationId id)
{
    dropFacts(editor, id, [](Property property) { return property != Property::Key; });
    const std::vector<ItemId> items = editor.seen().itemsOf(id);
    editor.latest().ledger().forEach(Property::Version, [&](const Fact& fact) {
        if (std::ranges::count(items, fact.key.object) > 0)
            editor.set(fact.key, {});
    });
    editor.describe(Tr::tr("Deleted “%1”").arg(titleOf(editor, id)));
}

void setVersionVerdict(Editor& editor, ItemId first, ItemId second, const char* verdict)
{
    if (first == second)
        return;
    for (const ItemId one : editor.chainOf(first)) {
        for (const ItemId other : editor.chainOf(second)) {
            editor.set({one, Property::Version, other}, one == first && other == second ? verdict : "");
            editor.set({other, Property::Version, one}, {});
        }
    }
}

void linkVersions(Editor& editor, std::span<const VersionPair> pairs)
{
    judgeVersions(editor, pairs, sameWork);
    editor.describe(Tr::tr("Marked %Ln pair(s) as one work", nullptr, int(pairs.size())));
}

void separateVersions(Editor& editor, std::span<const VersionPair> pairs)
{
    judgeVersions(editor, pairs, differentWorks);
    editor.describe(Tr::tr("Marked %Ln pair(s) as different works", nullptr, int(pairs.size())));
}

std::vector<VersionPair> pairsAmong(const Catalog& catalog, Publications publications)
{
    if (publications.size() < 2)
        throw UsageError(Tr::tr("That takes at least two publications."));
    constexpr int mostVersions = 10;
    if (publications.size() > mostVersions)
        throw UsageError(Tr::tr("At most %1 publications can be made one work at a time.").arg(mostVersions));
    const PublicationId work = std::ranges::max(publications, {}, [&](PublicationId id) {
        return std::pair(catalog.kind(id) != Kind::Preprint, catalog.year(id));
    });
    std::vector<VersionPair> pairs;
    for (const PublicationId id : publications)
        if (id != work)
            pairs.emplace_back(id, work);
    return pairs;
}

std::vector<VersionPair> linksOf(const UserData& user, Publications publications)
{
    std::vector<VersionPair> pairs;
    for (const PublicationId id : publications)
        for (const PublicationId version : user.versionsOf(id))
            if (version != id)
                pairs.push_back(user.catalog().workOf(id) == id ? VersionPair(version, id)
                                                                : VersionPair(id, version));
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

PersonId authorNamed(const Catalog& catalog, const QString& name)
{
    if (const auto person = catalog.findPerson(name.normalized(QString::NormalizationForm_C).toStdString()))
        return *person;
    throw UsageError(
        Tr::tr("There is no author “%1”. Write the name as the list of authors has it.").arg(name));
}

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

} // namespace carrel
