// What UserData says of publications.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/work/ledger.h"
#include "models/library/work/userdata.h"

#include <set>

namespace carrel {

std::string_view statusName(ReadingStatus status)
{
    return std::array{"unread", "reading", "read"}[size_t(status)];
}

QString statusLabel(ReadingStatus status)
{
    return std::array{Tr::tr("Unread"), Tr::tr("Reading"), Tr::tr("Read", "reading status")}[size_t(status)];
}

QString joinedNotes(const QString& first, const QString& second)
{
    const auto hasLines = [](const QString& whole, const QString& part) {
        return part.isEmpty() || QString(u'\n' + whole + u'\n').contains(u'\n' + part + u'\n');
    };
    if (hasLines(first, second))
        return first;
    return hasLines(second, first) ? second : first + "\n\n" + second;
}

QString noteOf(const Ledger& ledger, std::vector<ItemId> items)
{
    std::ranges::sort(items);
    QString note;
    for (const ItemId item : items)
        note = joinedNotes(note, ledger.value({item, Property::Note}));
    return note;
}

Marks UserData::marks(PublicationId id) const
{
    Marks marks;
    marks.citationKey = keyOf(id);
    if (m_ledger->lastItem() == 0)
        return marks;
    std::map<std::pair<Property, ListId>, QByteArray> lists;
    std::vector<ItemId> noted;
    for (const PublicationId version : versionsOf(id)) {
        for (const ItemId item : itemsOf(version)) {
            for (const auto& [key, value] : m_ledger->item(item).facts) {
                switch (key.property) {
                case Property::Star: marks.starred = true; break;
                case Property::Status:
                    marks.status = std::max(marks.status, ReadingStatus(std::clamp(value.toInt(), 0, 2)));
                    break;
                case Property::Note: noted.push_back(item); break;
                case Property::Pdf: marks.pdf = marks.pdf.isEmpty() ? QString(value) : marks.pdf; break;
                case Property::Own: marks.own |= version == id; break;
                case Property::Correction: marks.corrected |= version == id; break;
                default: lists.emplace(std::pair(key.property, key.object), value);
                }
            }
        }
    }
    marks.note = noteOf(*m_ledger, std::move(noted));
    marks.corrected &= !marks.own;
    if (lists.empty())
        return marks;
    std::ranges::copy_if(tags(), std::back_inserter(marks.tags),
                         [&](const Tag& tag) { return lists.contains({Property::Tagged, tag.id}); });
    for (const Collection& collection : collections()) {
        if (lists.contains({Property::Member, collection.id}))
            marks.collections.push_back(collection);
        else if (const auto found = lists.find({Property::Excluded, collection.id}); found != lists.end())
            marks.exclusions.push_back({collection, unfilled(found->second)});
    }
    return marks;
}

/// The works of the collections, by collection and then by position.
static std::vector<PublicationId> membersOf(const UserData& user, const std::vector<Collection>& collections)
{
    std::unordered_map<ListId, size_t> places;
    for (const Collection& collection : collections)
        places.emplace(collection.id, places.size());
    std::vector<std::tuple<size_t, qint64, PublicationId>> found;
    user.ledger().forEach(Property::Member, [&](const Fact& fact) {
        if (const auto place = places.find(fact.key.object); place != places.end())
            found.emplace_back(place->second, fact.value.toLongLong(),
                               user.catalog().workOf(*user.publicationOf(fact.key.subject)));
    });
    std::ranges::sort(found);
    Selection listed(user.catalog().publicationCount());
    std::vector<PublicationId> works;
    for (const auto& [place, position, work] : found) {
        if (!listed.contains(work))
            works.push_back(work);
        listed.insert(work);
    }
    return works;
}

std::vector<PublicationId> UserData::members(ListId collection) const
{
    return membersOf(*this, subtree(collection));
}

std::vector<PublicationId> UserData::directMembers(ListId collection) const
{
    return membersOf(*this, {Collection{collection}});
}

Selection UserData::excluded(ListId collection) const
{
    // Where two verdicts meet in one work, it stays included.
    const auto isOfCollection = [&](const Fact& fact) { return fact.key.object == collection; };
    Selection selection = having(Property::Excluded, isOfCollection);
    selection -= having(Property::Member, isOfCollection);
    return selection;
}

Selection UserData::having(Property property, const std::function<bool(const Fact&)>& accept) const
{
    Selection selection(m_catalog.publicationCount());
    m_ledger->forEach(property, [&](const Fact& fact) {
        if (const auto id = !accept || accept(fact) ? publicationOf(fact.key.subject) : std::nullopt) {
            const PublicationId work = m_catalog.workOf(*id);
            selection.insert(work);
            for (const PublicationId version : m_catalog.otherVersions(work))
                selection.insert(version);
        }
    });
    return selection;
}

} // namespace carrel
