#include "models/curation/keys.h"

#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/citation/keys.h"
#include "models/library/library.h"
#include "models/userdata/database.h"

namespace carrel {
namespace {

/// Whether an imported bibliography gives the key to another work, and not to this one.
bool isReserved(const Editor& editor, ItemId item, const std::string& key)
{
    const Catalog& built = editor.ledger().built();
    const std::vector<PublicationId> owners = built.find("cite:" + asciiLower(key));
    const auto own = editor.ledger().item(item).publication;
    return !owners.empty() && std::ranges::none_of(owners, [&](PublicationId owner) {
        return own && built.workOf(owner) == built.workOf(*own);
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
        if (const auto latest = m_editor.latest().publicationOf(item))
            if (const auto keys = m_editor.latest().keysOf(*latest); !keys.empty())
                return keys.front();
        return m_minted[item] = mint(item, wantedFor(id));
    }

private:
    std::string wantedFor(PublicationId id) const
    {
        const Catalog& catalog = m_editor.seen().catalog();
        const Record record = catalog.record(id);
        if (isUsableKey(record.citationKey))
            return record.citationKey;
        if (catalog.workOf(id) == id)
            for (const PublicationId version : catalog.otherVersions(id))
                if (std::string key = catalog.record(version).citationKey; isUsableKey(key))
                    return key;
        return m_propose(record);
    }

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
        return std::ranges::count(editor.workOf(item), owner) > 0;
    if (isReserved(editor, item, key.toStdString()))
        return false;
    editor.set({item, Property::Key, editor.nextPosition()}, key);
    return true;
}

std::vector<std::string> citationKeys(Library* library, const Snapshot& snapshot, Publications publications,
                                      const KeyProposal& propose, const Progress& progress)
{
    std::vector<std::string> keys(publications.size());
    std::vector<size_t> missing;
    for (size_t place = 0; place < keys.size(); ++place) {
        if (auto known = snapshot.user.keysOf(publications[place]); known.empty())
            missing.push_back(place);
        else
            keys[place] = std::move(known.front());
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
        return citationKeys(nullptr, snapshot, publications, propose, progress);
    }
    Editor draft(snapshot.user, snapshot.user, progress);
    mintMissing(draft);
    return keys;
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
    if (!key.empty() && editor.seen().marks(id).citationKey == key)
        return;
    const ItemId item = editor.itemFor(id);
    takeKey(editor, item, key);

    const QList<Fact>& facts = editor.ledger().item(item).facts;
    const auto first =
        std::ranges::find(facts, Property::Key, [](const Fact& fact) { return fact.key.property; });
    const qint64 foremost = first == facts.end() ? 0 : std::min(first->key.object, qint64(0));
    editor.set({item, Property::Key, foremost - 1}, QByteArray::fromStdString(key));
    editor.describe(Tr::tr("Set the citation key “%1”").arg(qt(key)));
}

} // namespace carrel
