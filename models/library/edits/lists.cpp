#include "models/library/edits/lists.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/library.h"
#include "models/library/novelty.h"
#include "models/library/work/store.h"

#include <QRegularExpression>
#include <QSet>

namespace carrel {
namespace {

constexpr std::array tagColours{"#3b7dd8", "#e07b28", "#3a9b5c", "#c9464f", "#8a63c9",
                                "#1f9ea8", "#c85ba0", "#a68a1d", "#7a8794"};

void giveName(Editor& editor, ListId list, Property naming, const QString& wanted)
{
    const QString name = oneLine(wanted);
    checkLength(name.toUtf8());
    if (name.isEmpty())
        throw UsageError(Tr::tr("A name cannot be empty."));
    if (editor.isTaken(naming, name) && editor.listNamed(naming, name) != list)
        throw UsageError(Tr::tr("The name “%1” is taken.").arg(name));
    editor.set({list, naming}, name.toUtf8());
}

ListId ensureList(Editor& editor, Property naming, const QString& name)
{
    ListId list = editor.listNamed(naming, oneLine(name));
    if (!list) {
        list = randomId();
        giveName(editor, list, naming, name);
    }
    return list;
}

/// Empties the lists first and takes their names last, so that undoing names them first.
void deleteLists(Editor& editor, const QSet<ListId>& lists, Property naming)
{
    const Ledger& before = editor.latest().ledger();
    for (const Property property : {Property::Tagged, Property::Member, Property::Excluded})
        before.forEach(property, [&](const Fact& fact) {
            if (lists.contains(fact.key.object))
                editor.set(fact.key, {});
        });
    for (const auto [key, value] : before.otherFacts().asKeyValueRange()) {
        const ListId owner =
            key.property == Property::Bibliography ? value.split('\n').front().toLongLong() : key.subject;
        if (lists.contains(owner) && key.property != naming)
            editor.set(key, {});
    }
    for (const ListId list : lists)
        editor.set({list, naming}, {});
}

template <class List>
void renameList(Editor& editor, const List& list, Property naming, const QString& newName, Named kind)
{
    giveName(editor, list.id, naming, newName);
    for (const SavedSearch& search : editor.latest().searches())
        editor.set({search.id, Property::SearchQuery},
                   renamed(search.query, kind, list.name, oneLine(newName)).toUtf8());
    editor.describe(Tr::tr("Renamed “%1” to “%2”").arg(list.name, oneLine(newName)));
}

void setSeen(Editor& editor, ListId search, const QByteArray& fingerprints)
{
    editor.set({search, Property::SearchSeen}, filled(fingerprints));
    editor.set({search, Property::SearchSeenTitles}, {});
}

} // namespace

ListId ensureCollection(Editor& editor, const QString& name)
{
    return ensureList(editor, Property::CollectionName, name);
}

ListId ensureTag(Editor& editor, const QString& name)
{
    const ListId tag = ensureList(editor, Property::TagName, name);
    if (editor.ledger().value({tag, Property::Colour}).isEmpty()) {
        const QList<QByteArray> values = editor.ledger().otherFacts().values();
        editor.set({tag, Property::Colour}, std::ranges::min(tagColours, {}, [&](const char* colour) {
                       return values.count(colour);
                   }));
    }
    return tag;
}

void createCollection(Editor& editor, const QString& name, const QString& parent)
{
    const ListId collection = randomId();
    giveName(editor, collection, Property::CollectionName, name);
    if (!parent.isEmpty())
        editor.set({collection, Property::Parent}, QByteArray::number(editor.latest().collection(parent).id));
    editor.describe(Tr::tr("Made the collection “%1”").arg(oneLine(name)));
}

void nestCollection(Editor& editor, const QString& name, const QString& parent)
{
    const UserData& user = editor.latest();
    const ListId child = user.collection(name).id;
    const ListId target = parent.isEmpty() ? 0 : user.collection(parent).id;
    if (std::ranges::count(user.subtree(child), target, &Collection::id) > 0)
        throw UsageError(Tr::tr("A collection cannot be inside itself."));
    editor.set({child, Property::Parent}, target ? QByteArray::number(target) : QByteArray());
    editor.describe(Tr::tr("Moved the collection “%1”").arg(name));
}

void deleteCollection(Editor& editor, const QString& name)
{
    QSet<ListId> lists;
    for (const Collection& collection : editor.latest().subtree(editor.latest().collection(name).id))
        lists.insert(collection.id);
    deleteLists(editor, lists, Property::CollectionName);
    editor.describe(Tr::tr("Deleted the collection “%1”").arg(name));
}

void addToCollection(Editor& editor, Publications publications, const QString& name)
{
    const ListId collection = ensureCollection(editor, name);
    int count = 0;
    for (const PublicationId id : publications) {
        if (valueAmong(editor, editor.itemsOfWork(id), Property::Member, collection).isEmpty()) {
            setOnWork(editor, id, Property::Member, collection, QByteArray::number(editor.nextPosition()));
            setOnWork(editor, id, Property::Excluded, collection, {});
            ++count;
        }
    }
    editor.describe(Tr::tr("Added %Ln paper(s) to “%1”", nullptr, count).arg(name));
}

void excludeFromCollection(Editor& editor, Publications publications, const QString& name,
                           const QString& reason)
{
    const ListId collection = ensureCollection(editor, name);
    checkLength(reason.toUtf8());
    const QByteArray verdict = filled(oneLine(reason).toUtf8());
    const std::vector<Collection> subtree = editor.latest().subtree(collection);
    for (const PublicationId id : publications) {
        setOnWork(editor, id, Property::Excluded, collection, verdict);
        for (const Collection& below : subtree)
            setOnWork(editor, id, Property::Member, below.id, {});
    }
    editor.describe(Tr::tr("Excluded %Ln paper(s) from “%1”", nullptr, int(publications.size())).arg(name));
}

void removeFromCollection(Editor& editor, Publications publications, const QString& name)
{
    const std::vector<Collection> subtree = editor.latest().subtree(editor.latest().collection(name).id);
    int count = 0;
    for (const PublicationId id : publications) {
        bool removed = setOnWork(editor, id, Property::Excluded, subtree.front().id, {});
        for (const Collection& below : subtree)
            removed |= setOnWork(editor, id, Property::Member, below.id, {});
        if (removed)
            ++count;
    }
    editor.describe(Tr::tr("Removed %Ln paper(s) from “%1”", nullptr, count).arg(name));
}

void moveInCollection(Editor& editor, Publications publications, const QString& name, size_t place)
{
    const UserData& seen = editor.seen();
    const ListId collection = seen.collection(name).id;
    const std::vector<PublicationId> before = seen.directMembers(collection);
    const Selection members(seen.catalog().publicationCount(), before);
    Selection moved(seen.catalog().publicationCount());
    std::vector<PublicationId> middle;
    for (const PublicationId id : publications) {
        if (const PublicationId work = seen.catalog().workOf(id);
            members.contains(work) && !moved.contains(work)) {
            moved.insert(work);
            middle.push_back(work);
        }
    }
    const auto stays = [&](PublicationId id) { return !moved.contains(id); };
    const auto split = before.begin() + qsizetype(std::min(place, before.size()));
    std::vector<PublicationId> after;
    std::copy_if(before.begin(), split, std::back_inserter(after), stays);
    after.insert(after.end(), middle.begin(), middle.end());
    std::copy_if(split, before.end(), std::back_inserter(after), stays);

    for (auto id = std::ranges::mismatch(after, before).in1; id != after.end(); ++id)
        if (!valueAmong(editor, editor.itemsOfWork(*id), Property::Member, collection).isEmpty())
            setOnWork(editor, *id, Property::Member, collection, QByteArray::number(editor.nextPosition()));
    editor.describe(Tr::tr("Moved %Ln paper(s) in “%1”", nullptr, int(middle.size())).arg(name));
}

bool isColour(const QString& text)
{
    static const QRegularExpression colour("\\A#[0-9a-fA-F]{6}\\z");
    return colour.match(text).hasMatch();
}

void colourTag(Editor& editor, const QString& name, const QString& colour)
{
    if (!isColour(colour))
        throw UsageError(Tr::tr("“%1” is no colour. Write one as #3b7dd8.").arg(colour));
    editor.set({editor.latest().tag(name).id, Property::Colour}, colour.toLower().toUtf8());
    editor.describe(Tr::tr("Changed the colour of “%1”").arg(name));
}

void deleteTag(Editor& editor, const QString& name)
{
    deleteLists(editor, {editor.latest().tag(name).id}, Property::TagName);
    editor.describe(Tr::tr("Deleted the tag “%1”").arg(name));
}

void saveSearch(Editor& editor, const Snapshot& snapshot, const QString& name, const QString& query)
{
    const ListId search = ensureList(editor, Property::SearchName, name);
    editor.set({search, Property::SearchQuery}, query.trimmed().toUtf8());
    // It is tried out as it will be, so that one which refers to itself is refused.
    Ledger changed = snapshot.user.ledger();
    changed.set({search, Property::SearchQuery}, query.toUtf8());
    Snapshot trial = snapshot;
    trial.user = UserData(changed, &snapshot.user);
    setSeen(editor, search, fingerprintsOf(trial.user, trial.select(query)));
    editor.describe(Tr::tr("Saved the search “%1”").arg(oneLine(name)));
}

void markSearchSeen(Editor& editor, const Snapshot& snapshot, const QString& name)
{
    if (const SavedSearch* search = editor.latest().findSearch(name))
        setSeen(editor, search->id, fingerprintsOf(snapshot.user, snapshot.select(search->query)));
}

void deleteSearch(Editor& editor, const QString& name)
{
    deleteLists(editor, {editor.latest().search(name).id}, Property::SearchName);
    editor.describe(Tr::tr("Deleted the saved search “%1”").arg(name));
}

void renameCollection(Editor& editor, const QString& name, const QString& newName)
{
    renameList(editor, editor.latest().collection(name), Property::CollectionName, newName,
               Named::Collection);
}

void renameTag(Editor& editor, const QString& name, const QString& newName)
{
    renameList(editor, editor.latest().tag(name), Property::TagName, newName, Named::Tag);
}

void renameSearch(Editor& editor, const QString& name, const QString& newName)
{
    renameList(editor, editor.latest().search(name), Property::SearchName, newName, Named::Search);
}

} // namespace carrel
