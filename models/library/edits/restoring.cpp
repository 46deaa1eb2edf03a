#include "models/library/edits/restoring.h"

#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/keys.h"
#include "models/library/edits/reconciling.h"
#include "models/library/edits/salvaging.h"
#include "models/library/work/database.h"
#include "models/library/work/store.h"

#include <QFile>
#include <QLocale>

#include <ranges>

namespace carrel {
namespace {

bool isUserDataSound(const QString& folder)
{
    try {
        checkNotEmptied(folder);
        Store(userDataPath(folder)).checkIntegrity();
        return true;
    } catch (const DamagedUserData&) {
        return false;
    }
}

/// Makes the edit in a new file, which takes the place of the damaged one only when it is whole.
void startAnew(Library& library, const std::function<void(Editor&)>& edit, const Progress& progress)
{
    const QString path = userDataPath(library.folder());
    const QString fresh = path + ".restoring";
    QFile::remove(fresh);
    QFile::remove(fresh + "-journal");
    Store(fresh).commit({UserData()}, library.sources().load(progress).catalog, nullptr, edit, progress);

    const QString aside = path + ".damaged-" + QString::number(QDateTime::currentMSecsSinceEpoch());
    if (QFile::exists(path))
        moveFile(path, aside);
    QFile::rename(path + "-journal", aside + "-journal");
    retireLatestCopy(library.folder());
    moveFile(fresh, path);
    renewLatestCopy(library.folder());
}

void replaceFacts(Editor& editor, std::vector<Fact> saved)
{
    // Keys are stored in the order in which they were given, and before any is preferred.
    std::ranges::stable_sort(
        saved, {}, [](const Fact& fact) { return std::pair(!isPermanent(fact.key), fact.key.object); });
    std::map<FactKey, QByteArray> wanted;
    for (const auto& [key, value] : saved) {
        if (isPermanent(key) && !editor.ledger().itemWithKey(value))
            editor.storeKey(key.subject, value);
        if (key.property != Property::Key || claimKey(editor, key.subject, value))
            wanted[key] = value;
    }
    const auto isRestored = [](const FactKey& key) {
        return !isPermanent(key) && !isAboutSources(key.property);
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
    const Contents contents = saved.contents();
    const QString title = Tr::tr("Restored the backup of %1")
                              .arg(QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat));
    const auto restore = [&](Editor& editor) { replaceFacts(editor, factsOnOwnItems(editor, contents)); };
    if (isUserDataSound(library.folder())) {
        const auto restoreUndoably = [&](Editor& editor) {
            restore(editor);
            editor.describe(title);
        };
        return library.edit(library.snapshot(progress), restoreUndoably, progress);
    }
    const std::vector<SalvagedKey> keys = salvageKeys(library.folder(), progress);
    const auto restoreWithKeys = [&](Editor& editor) {
        restore(editor);
        reserveKeys(editor, keys);
    };
    startAnew(library, restoreWithKeys, progress);
    return {library.snapshot(), title};
}

QString describeBackup(const Backup& backup)
{
    try {
        const std::vector<Fact> facts = Store(backup.path).contents().facts;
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
