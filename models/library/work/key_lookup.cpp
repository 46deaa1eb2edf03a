// What UserData says of citation keys.
#include "models/base/text.h"
#include "models/library/work/ledger.h"
#include "models/library/work/userdata.h"
#include "models/record/identifiers.h"

namespace carrel {
namespace {

bool areOneKey(std::string_view one, std::string_view other)
{
    return asciiLower(one) == asciiLower(other);
}

} // namespace

std::vector<KeyUse> UserData::keyUses(PublicationId id) const
{
    // The user's choice comes first, then their own bibliography, and last the keys that Carrel made.
    enum Rank { Chosen, ImportedAndInUse, Imported, Made };
    using Order = std::tuple<Rank, bool, qint64>; // the rank, whether it is another version's, its age
    std::vector<std::pair<Order, KeyUse>> found;

    const PublicationId work = m_catalog.workOf(id);
    for (const PublicationId version : work == id ? versionsOf(id) : std::vector{id}) {
        for (const ItemId item : itemsOf(version))
            for (const auto& [key, value] : m_ledger->item(item).facts)
                if (key.property == Property::Key)
                    found.push_back({{key.object < 0 ? Chosen : Made, version != id, key.object},
                                     {value.toStdString(), version, true}});
    }
    for (const PublicationId version : work == id ? versionsOf(id) : std::vector{id}) {
        for (const std::string& key : m_catalog.importedKeys(version)) {
            const auto owner = findKey(key);
            if (!isUsableKey(key) || !owner || m_catalog.workOf(*owner) != work)
                continue;
            for (auto& [order, use] : found)
                if (std::get<Rank>(order) == Made && areOneKey(use.key, key))
                    std::get<Rank>(order) = ImportedAndInUse;
            if (!m_ledger->itemWithKey(QByteArray::fromStdString(key)))
                found.push_back({{Imported, version != id, qint64(found.size())}, {key, version, false}});
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& one) { return one.first; });

    std::vector<KeyUse> uses;
    const std::string keyOfWork = work == id || found.empty() ? std::string() : keyOf(work);
    for (const auto& ranked : found) {
        const auto isThatKey = [&](const KeyUse& use) { return use.key == ranked.second.key; };
        if (ranked.second.key != keyOfWork && std::ranges::none_of(uses, isThatKey))
            uses.push_back(ranked.second);
    }
    return uses;
}

std::string UserData::keyOf(PublicationId id) const
{
    const std::vector<KeyUse> uses = keyUses(id);
    return uses.empty() ? std::string() : uses.front().key;
}

std::vector<std::string> UserData::keysOf(PublicationId id) const
{
    std::vector<std::string> keys;
    for (const KeyUse& use : keyUses(id))
        keys.push_back(use.key);
    return keys;
}

std::optional<PublicationId> UserData::findKey(std::string_view citationKey) const
{
    if (const ItemId item =
            m_ledger->itemWithKey(QByteArray(citationKey.data(), qsizetype(citationKey.size()))))
        return publicationOf(item);
    return m_catalog.firstWithKey(citationKey);
}

bool UserData::isKeyTaken(std::string_view citationKey) const
{
    return m_ledger->itemWithKey(QByteArray(citationKey.data(), qsizetype(citationKey.size()))) ||
           m_catalog.firstWithKey(citationKey);
}

} // namespace carrel
