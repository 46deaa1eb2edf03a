#include "models/library/edits/salvaging.h"

#include "models/base/error.h"
#include "models/import/reading.h"
#include "models/library/work/backups.h"
#include "models/library/work/store.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"

#include <QDir>
#include <QSet>

namespace carrel {
namespace {

class Salvage {
public:
    void fromUserData(const QString& path)
    {
        Contents contents = Store(path).salvage();
        std::ranges::sort(contents.facts, {}, [](const Fact& fact) { return fact.key.object; });
        for (const auto& [key, value] : contents.facts) {
            if (isPermanent(key))
                add(value, recordOf(contents, key.subject));
            else if (key.property == Property::Bibliography)
                m_linkedFiles << value.mid(value.indexOf('\n') + 1);
        }
    }

    void fromLinkedFiles(const QString& folder, const Progress& progress)
    {
        std::mutex mutex;
        const auto sink = [&](size_t, std::span<const Record> records) {
            const std::scoped_lock lock(mutex);
            for (const Record& record : records)
                add(QByteArray::fromStdString(record.citationKey), record);
        };
        for (const QString& path : std::as_const(m_linkedFiles))
            if (QFileInfo(path).isFile())
                readRecords(inputsAt({path}), sink, folder, progress);
    }

    const std::vector<SalvagedKey>& keys() const { return m_keys; }

private:
    static Record recordOf(const Contents& contents, ItemId item)
    {
        const auto copy = std::ranges::lower_bound(contents.items, item, {}, &ItemCopy::id);
        try {
            const bool isThere = copy != contents.items.end() && copy->id == item;
            return isThere ? decodeRecord(copy->record.toStdString()) : Record();
        } catch (const Error&) {
            return {};
        }
    }

    void add(const QByteArray& key, const Record& record)
    {
        if (!isUsableKey(key.toStdString()))
            return;
        const auto known = m_places.constFind(key.toLower());
        if (known == m_places.constEnd()) {
            m_places.insert(key.toLower(), m_keys.size());
            m_keys.push_back({key, record});
        } else if (m_keys[*known].record.title.empty()) {
            m_keys[*known].record = record;
        }
    }

    std::vector<SalvagedKey> m_keys;
    QHash<QByteArray, size_t> m_places;
    QSet<QString> m_linkedFiles;
};

} // namespace

std::vector<SalvagedKey> salvageKeys(const QString& folder, const Progress& progress)
{
    // The backups come first, as they can be trusted.
    Salvage salvage;
    for (const Backup& backup : backupsIn(folder)) {
        progress.check();
        salvage.fromUserData(backup.path);
    }
    if (QFile::exists(userDataPath(folder)))
        salvage.fromUserData(userDataPath(folder));
    salvage.fromLinkedFiles(folder, progress);
    return salvage.keys();
}

void reserveKeys(Editor& editor, std::span<const SalvagedKey> keys)
{
    for (const auto& [key, record] : keys)
        if (!editor.ledger().itemWithKey(key))
            editor.storeKey(editor.itemFor(record), key);
}

} // namespace carrel
