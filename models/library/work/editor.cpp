#include "models/library/work/editor.h"

#include "models/catalog/counterpart.h"
#include "models/record/encoding.h"

namespace carrel {

Editor::Editor(UserData seen, UserData latest, Progress progress)
    : m_seen(std::move(seen)),
      m_latest(std::move(latest)),
      m_ledger(m_latest.ledger()),
      m_progress(std::move(progress)),
      m_sameIds(m_seen.ledger().built().sharesIdsWith(m_ledger.built()))
{
}

ItemId Editor::leaderOf(PublicationId id) const
{
    const auto original = m_seen.catalog().original(id);
    if (original && m_sameIds)
        return m_ledger.leaderAt(*original);
    const std::vector<ItemId> items = m_seen.itemsOf(id);
    // The library's file may have been swapped for another copy, in which that id is another item's.
    for (const ItemId item : items)
        if (m_ledger.item(item).birthmark == m_seen.ledger().item(item).birthmark)
            return m_ledger.item(item).leader;
    return m_ledger.leaderOf(seenRecord(id));
}

Record Editor::seenRecord(PublicationId id) const
{
    const auto original = m_seen.catalog().original(id);
    return original ? m_seen.ledger().built().record(*original)
                    : m_seen.ledger().uncorrected(m_seen.itemsOf(id).front());
}

ItemId Editor::mint(const Record& record, std::optional<PublicationId> publication)
{
    m_progress.check();
    m_ledger.add(m_copies.emplace_back(copyOf(m_ledger.lastItem() + 1, record)), publication);
    return m_ledger.lastItem();
}

ItemId Editor::itemFor(PublicationId id)
{
    if (const ItemId leader = leaderOf(id))
        return leader;
    // An import may have corrected its entry since it was seen.
    const auto original = m_seen.catalog().original(id);
    const auto built =
        original ? counterpart(*original, m_seen.ledger().built(), m_ledger.built()) : std::nullopt;
    return built ? itemAt(*built) : mint(seenRecord(id), {});
}

ItemId Editor::itemFor(const Record& record)
{
    if (const auto built = m_ledger.built().resolve(record))
        return itemAt(*built);
    const ItemId leader = m_ledger.leaderOf(record);
    return leader ? leader : mint(record, {});
}

ItemId Editor::itemAt(PublicationId built)
{
    const ItemId leader = m_ledger.leaderAt(built);
    return leader ? leader : mint(m_ledger.built().record(built), built);
}

ItemId Editor::itemLike(ItemCopy copy)
{
    copy.id = m_ledger.lastItem() + 1;
    m_ledger.add(m_copies.emplace_back(std::move(copy)));
    return m_ledger.lastItem();
}

std::vector<ItemId> Editor::chainOf(ItemId item) const
{
    std::vector<ItemId> items;
    for (ItemId link = m_ledger.item(item).leader; link; link = m_ledger.item(link).next)
        items.push_back(link);
    return items;
}

std::vector<ItemId> Editor::itemsOf(PublicationId id) const
{
    return chainOf(leaderOf(id));
}

std::vector<ItemId> Editor::itemsOfWork(PublicationId id) const
{
    std::vector<ItemId> items;
    for (const PublicationId version : m_seen.versionsOf(id))
        for (ItemId link = leaderOf(version); link; link = m_ledger.item(link).next)
            items.push_back(link);
    return items;
}

std::optional<PublicationId> Editor::latestPublicationOf(ItemId item) const
{
    const auto built = m_ledger.item(item).publication;
    return built ? m_latest.catalog().current(*built) : m_latest.publicationOf(item);
}

bool Editor::areOneWork(ItemId one, ItemId other) const
{
    const auto first = latestPublicationOf(one);
    const auto second = latestPublicationOf(other);
    return first && second && m_latest.catalog().workOf(*first) == m_latest.catalog().workOf(*second);
}

QByteArray Editor::verdictOn(ItemId one, ItemId other) const
{
    for (const ItemId first : chainOf(one))
        for (const ItemId second : chainOf(other))
            for (const FactKey& key :
                 {FactKey{first, Property::Version, second}, FactKey{second, Property::Version, first}})
                if (QByteArray verdict = m_ledger.value(key); !verdict.isEmpty())
                    return verdict;
    return {};
}

std::vector<ItemId> Editor::workOf(ItemId item) const
{
    std::vector<ItemId> items = chainOf(item);
    if (const auto id = latestPublicationOf(item))
        for (const PublicationId version : m_latest.versionsOf(*id))
            if (version != id)
                std::ranges::copy(m_latest.itemsOf(version), std::back_inserter(items));
    return items;
}

void Editor::set(const FactKey& key, const QByteArray& value)
{
    QByteArray before = m_ledger.value(key);
    if (before == value)
        return;
    m_changes.push_back({key, std::move(before), value});
    m_ledger.set(key, value);
}

void Editor::storeKey(ItemId item, const QByteArray& key)
{
    set({item, Property::Key, nextPosition()}, key);
}

void Editor::preferKey(ItemId item, const QByteArray& key)
{
    Fact foremost;
    for (const ItemId version : workOf(item))
        for (const Fact& fact : m_ledger.item(version).facts)
            if (fact.key.property == Property::Key && fact.key.object < foremost.key.object)
                foremost = fact;
    if (foremost.value != key)
        set({item, Property::Key, foremost.key.object - 1}, key);
}

void Editor::renewCopy(ItemCopy copy, const std::vector<Record>& records)
{
    std::string bytes;
    for (const Record& record : records)
        encodeRecord(record, bytes);
    copy.record = QByteArray::fromStdString(bytes);
    m_copies.push_back(std::move(copy));
}

ListId Editor::listNamed(Property naming, const QString& name) const
{
    for (const auto [key, value] : m_ledger.otherFacts().asKeyValueRange())
        if (key.property == naming && sameName(value, name))
            return key.subject;
    return 0;
}

bool Editor::isTaken(Property naming, const QString& name) const
{
    if (naming == Property::TagName)
        return listNamed(naming, name);
    return listNamed(Property::CollectionName, name) || listNamed(Property::SearchName, name);
}

QString Editor::freeName(Property naming, const QString& name) const
{
    QString free = name;
    for (int number = 2; isTaken(naming, free); ++number)
        free = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
    return free;
}

bool Editor::isInUse(ListId list) const
{
    bool used = false;
    for (const Property property : {Property::Tagged, Property::Member, Property::Excluded})
        m_ledger.forEach(property, [&](const Fact& fact) { used |= fact.key.object == list; });
    return used;
}

void Editor::replay(std::vector<Change> changes, bool backwards)
{
    if (backwards) {
        std::ranges::reverse(changes);
        for (Change& change : changes)
            std::swap(change.before, change.after);
    }
    // Edits name a list before they fill it and empty it before they remove it, and so does their reverse.
    for (const auto& [key, before, after] : changes) {
        if (isPermanent(key) || m_ledger.value(key) != before)
            continue;
        if (pointsToList(key.property) && !after.isEmpty()) {
            const Property naming =
                key.property == Property::Tagged ? Property::TagName : Property::CollectionName;
            if (!m_ledger.value({key.object, naming}).isEmpty())
                set(key, after);
        } else if (!isName(key.property)) {
            set(key, after);
        } else if (!after.isEmpty()) {
            set(key, sameName(before, after) ? after : freeName(key.property, after).toUtf8());
        } else if (!isInUse(key.subject)) {
            set(key, {});
        }
    }
}

} // namespace carrel
