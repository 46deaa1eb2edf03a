#include "models/userdata/editor.h"

namespace carrel {

static bool isName(Property property)
{
    return property == Property::CollectionName || property == Property::TagName ||
           property == Property::SearchName;
}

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
    if (const std::vector<ItemId> items = m_seen.itemsOf(id); !items.empty())
        return m_ledger.item(items.front()).leader;
    return m_ledger.leaderOf(copyOf(0, m_seen.ledger().built().record(*original)));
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
    const auto original = m_seen.catalog().original(id);
    return mint(original ? m_seen.ledger().built().record(*original) : m_seen.catalog().record(id),
                m_sameIds ? original : std::nullopt);
}

ItemId Editor::itemFor(const Record& record)
{
    const ItemId leader = m_ledger.leaderOf(copyOf(0, record));
    return leader ? leader : mint(record, {});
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

void Editor::renewCopy(ItemId item)
{
    m_copies.push_back(copyOf(item, m_ledger.uncorrected(item)));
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
