#include "models/curation/restoring.h"

#include "models/base/text.h"
#include "models/curation/keys.h"
#include "models/userdata/database.h"
#include "models/userdata/store.h"

#include <QFile>
#include <QLocale>

#include <ranges>

namespace carrel {
namespace {

Snapshot snapshotAfterRepair(Library& library, const Progress& progress)
{
    const QString path = userDataPath(library.folder());
    try {
        Store(path).checkIntegrity();
        return library.snapshot(progress);
    } catch (const DamagedUserData&) {
        const QString aside = path + ".damaged-" + QString::number(QDateTime::currentMSecsSinceEpoch());
        if (!QFile::rename(path, aside))
            throw;
        QFile::rename(path + "-journal", aside + "-journal");
        return library.snapshot(progress);
    }
}

/// The library's item for each of the backup's. They are the same, unless its file was replaced since.
std::vector<ItemId> matchItems(Editor& editor, const std::vector<ItemCopy>& saved,
                               const std::vector<ItemCopy>& present)
{
    std::vector<ItemId> items{0};
    for (const ItemCopy& copy : saved) {
        const QByteArray strongest = copy.aliases.left(copy.aliases.indexOf('\n') + 1);
        const bool same =
            size_t(copy.id) <= present.size() && present[copy.id - 1].aliases.contains(strongest);
        items.push_back(same ? copy.id : editor.itemLike(copy));
    }
    return items;
}

void replaceFacts(Editor& editor, const std::vector<Fact>& saved, const std::vector<ItemId>& items)
{
    std::map<FactKey, QByteArray> wanted;
    for (Fact fact : saved) {
        if (isOfItem(fact.key.property))
            fact.key.subject = items.at(fact.key.subject);
        if (fact.key.property == Property::Version)
            fact.key.object = items.at(fact.key.object);
        if (fact.key.property == Property::Key && !claimKey(editor, fact.key.subject, fact.value))
            continue;
        QByteArray& value = wanted[fact.key];
        value = fact.key.property == Property::Note ? joinedNotes(value, fact.value).toUtf8() : fact.value;
    }
    const auto isRestored = [](const FactKey& key) {
        return !isPermanent(key) && key.property != Property::RemovedSource;
    };
    // Lists are emptied before they go, and named before they are filled.
    const std::vector<Fact> present = editor.latest().ledger().allFacts();
    for (const Fact& fact : std::views::reverse(present))
        if (isRestored(fact.key) && !wanted.contains(fact.key))
            editor.set(fact.key, {});
    for (const bool ofItems : {false, true})
        for (const auto& [key, value] : wanted)
            if (isRestored(key) && isOfItem(key.property) == ofItems)
                editor.set(key, value);
}

} // namespace

Edited restoreBackup(Library& library, const Backup& backup, const Progress& progress)
{
    if (!QFile::exists(backup.path))
        throw Error(Tr::tr("There is no file %1.").arg(backup.path));
    const Store saved(backup.path);
    saved.checkIntegrity();
    const std::vector<Fact> facts = saved.facts();
    const std::vector<ItemCopy> copies = saved.copies();
    const Snapshot snapshot = snapshotAfterRepair(library, progress);
    const std::vector<ItemCopy> present = Store(userDataPath(library.folder())).copies();
    const auto restore = [&](Editor& editor) {
        replaceFacts(editor, facts, matchItems(editor, copies, present));
        editor.describe(Tr::tr("Restored the backup of %1")
                            .arg(QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat)));
    };
    return library.edit(snapshot, restore, progress);
}

QString describeBackup(const Backup& backup)
{
    try {
        const std::vector<Fact> facts = Store(backup.path).facts();
        const auto count = [&](Property property) {
            return int(
                std::ranges::count(facts, property, [](const Fact& fact) { return fact.key.property; }));
        };
        return clausesOf({Tr::tr("%Ln collection(s)", nullptr, count(Property::CollectionName)),
                          Tr::tr("%Ln collected paper(s)", nullptr, count(Property::Member)),
                          Tr::tr("%Ln tag(s)", nullptr, count(Property::TagName)),
                          Tr::tr("%Ln note(s)", nullptr, count(Property::Note))});
    } catch (const Error&) {
        return Tr::tr("Cannot be read");
    }
}

} // namespace carrel
