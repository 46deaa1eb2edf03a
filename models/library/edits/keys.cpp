#include "models/library/edits/keys.h"

#include "models/base/hash.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/bibliography/key_patterns.h"
#include "models/library/library.h"
#include "models/library/work/database.h"

#include <set>

namespace carrel {
namespace {

/// Whether an imported bibliography gives the key to another work, and not to this one.
bool isReserved(const Editor& editor, ItemId item, const std::string& key)
{
    const Catalog& catalog = editor.latest().catalog();
    const auto owner = catalog.firstWithKey(key);
    const auto own = editor.latestPublicationOf(item);
    return owner && (!own || catalog.workOf(*owner) != catalog.workOf(*own));
}

/// A bibliography's key stays with the version that has it, in case the two are parted again.
ItemId holderOf(Editor& editor, ItemId item, const std::string& key)
{
    const Catalog& catalog = editor.latest().catalog();
    const auto owner = catalog.firstWithKey(key);
    const auto built = owner ? catalog.original(*owner) : std::nullopt;
    return built && owner != editor.latestPublicationOf(item) ? editor.itemAt(*built) : item;
}

std::string wantedKey(const Record& record, const KeyProposal& propose)
{
    return isUsableKey(record.citationKey) ? record.citationKey : propose(record);
}

/// How many publications would want each of the keys, which are in lower case.
void countWanters(TextMap<std::string, int>& counts, const Catalog& catalog, const Selection& among,
                  const KeyProposal& propose, const Progress& progress)
{
    const std::vector<PublicationId> ids = among.ids();
    std::mutex mutex;
    parallelRanges(ids.size(), 1'024, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        for (const PublicationId id : std::span(ids).subspan(begin, end - begin)) {
            if (const auto found = counts.find(asciiLower(propose(catalog.record(id))));
                found != counts.end()) {
                const std::scoped_lock lock(mutex);
                ++found.value();
            }
        }
    });
}

class KeyMint {
public:
    KeyMint(Editor& editor, const KeyProposal& propose) : m_editor(editor), m_propose(propose) {}

    std::string keyOf(PublicationId id)
    {
        const ItemId item = m_editor.itemFor(id);
        if (const auto minted = m_minted.find(item); minted != m_minted.end())
            return minted->second;
        // Another window may have given it one meanwhile.
        const auto latest = m_editor.latestPublicationOf(item);
        std::string known = latest ? m_editor.latest().keyOf(*latest) : std::string();
        if (!known.empty() && claimKey(m_editor, item, QByteArray::fromStdString(known)))
            return known;
        std::string key = mint(item, wantedKey(m_editor.seen().catalog().record(id), m_propose));
        m_minted[item] = key;
        return key;
    }

private:
    std::string mint(ItemId item, const std::string& wanted)
    {
        const auto give = [&](const std::string& key) {
            const QByteArray bytes = QByteArray::fromStdString(key);
            return !m_editor.ledger().itemWithKey(bytes) && claimKey(m_editor, item, bytes);
        };
        if (give(wanted))
            return wanted;
        size_t& tried = m_tried[asciiLower(wanted)];
        while (true)
            if (std::string key = wanted + letterSuffix(tried++); give(key))
                return key;
    }

    Editor& m_editor;
    const KeyProposal& m_propose;
    std::unordered_map<ItemId, std::string> m_minted;
    TextMap<std::string, size_t> m_tried;
};

} // namespace

bool claimKey(Editor& editor, ItemId item, const QByteArray& key)
{
    if (const ItemId owner = editor.ledger().itemWithKey(key))
        return std::ranges::count(editor.workOf(item), owner) > 0 || editor.areOneWork(item, owner);
    if (isReserved(editor, item, key.toStdString()))
        return false;
    editor.storeKey(holderOf(editor, item, key.toStdString()), key);
    return true;
}

std::vector<std::string> citationKeys(Library* library, const Snapshot& snapshot, Publications publications,
                                      const KeyProposal& propose, const Progress& progress)
{
    std::vector<std::string> keys(publications.size());
    std::vector<size_t> missing;
    for (size_t place = 0; place < keys.size(); ++place) {
        if (auto known = snapshot.user.keyUses(publications[place]); known.empty() || !known.front().isStored)
            missing.push_back(place);
        else
            keys[place] = std::move(known.front().key);
    }
    if (missing.empty())
        return keys;
    const auto mintMissing = [&](Editor& editor) {
        KeyMint mint(editor, propose);
        for (const size_t place : missing)
            keys[place] = mint.keyOf(publications[place]);
    };
    try {
        if (library) {
            library->edit(snapshot, mintMissing, progress);
            return keys;
        }
    } catch (const ReadOnlyLibrary&) {
        return keysWithoutStoring(snapshot, publications, propose, progress);
    }
    Editor draft(snapshot.user, snapshot.user, progress);
    mintMissing(draft);
    return keys;
}

std::vector<std::string> keysWithoutStoring(const Snapshot& snapshot, Publications publications,
                                            const KeyProposal& propose, const Progress& progress)
{
    const Catalog& catalog = snapshot.catalog;
    TextMap<std::string, int> wanters;
    Selection rivals(catalog.publicationCount());
    std::set<int> years;
    for (const PublicationId id : publications) {
        if (!snapshot.user.keyOf(id).empty())
            continue;
        Record record = catalog.record(id);
        const std::string key = propose(record);
        // The count below covers only works, so a version that does not stand for its work counts itself
        // here.
        wanters[asciiLower(key)] = catalog.works().contains(id) ? 0 : 1;
        // If another year changes the key, only the works of this year can want it too.
        ++record.year;
        if (propose(record) == key)
            rivals = catalog.works();
        else if (years.insert(catalog.year(id)).second)
            rivals |= catalog.ofYears(catalog.year(id), catalog.year(id));
    }
    rivals &= catalog.works();
    countWanters(wanters, catalog, rivals, propose, progress);

    std::vector<std::string> keys;
    for (const PublicationId id : publications) {
        std::string& key = keys.emplace_back(snapshot.user.keyOf(id));
        if (!key.empty())
            continue;
        key = propose(catalog.record(id));
        if (wanters[asciiLower(key)] > 1 || snapshot.user.isKeyTaken(key))
            key = withFingerprint(key, catalog.record(id));
    }
    return keys;
}

std::string withFingerprint(const std::string& key, const Record& record)
{
    constexpr int digits = 5;
    const std::vector<std::string> aliases = aliasesOf(record);
    const uint64_t hash = hashOf(aliases.front() + (record.key.empty() ? aliases.back() : ""));
    return key + '-' + QString::number(hash, 16).right(digits).toStdString();
}

void keepKeys(Editor& editor, Publications publications, std::span<const std::string> keys)
{
    for (size_t place = 0; place < keys.size(); ++place)
        takeKey(editor, editor.itemFor(publications[place]), keys[place]);
}

void takeKey(Editor& editor, ItemId item, const std::string& key)
{
    if (!isUsableKey(key))
        throw UsageError(
            Tr::tr("A citation key cannot be empty, nor hold spaces or any of %1").arg(",{}%#\\~\""));
    if (!claimKey(editor, item, QByteArray::fromStdString(key)))
        throw UsageError(Tr::tr("The citation key “%1” belongs to another publication.").arg(qt(key)));
}

void setCitationKey(Editor& editor, PublicationId id, const std::string& key)
{
    if (!key.empty() && editor.seen().keyOf(id) == key)
        return;
    const ItemId item = editor.itemFor(id);
    takeKey(editor, item, key);
    editor.preferKey(item, QByteArray::fromStdString(key));
    editor.describe(Tr::tr("Set the citation key “%1”").arg(qt(key)));
}

} // namespace carrel
