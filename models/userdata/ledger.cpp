#include "models/userdata/ledger.h"

#include "models/base/error.h"
#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"
#include "models/userdata/fields.h"

namespace carrel {
namespace {

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

qsizetype bucketOf(const QByteArray& key)
{
    return qsizetype(hashOf(viewOf(key.toLower())) % (1 << 16));
}

/// Whether two records that share an alias are told apart by something stronger.
bool contradict(const Record& one, const Record& other)
{
    for (const auto identifier : {&Record::key, &Record::doi, &Record::arxiv})
        if (!(one.*identifier).empty() && !(other.*identifier).empty())
            return asciiLower(one.*identifier) != asciiLower(other.*identifier);
    return !std::ranges::equal(particularsOf(one), particularsOf(other),
                               [](std::string_view ours, std::string_view theirs) {
                                   return ours.empty() || theirs.empty() || ours == theirs;
                               });
}

ItemId damagedItem()
{
    throw Error(Tr::tr("A stored record is damaged."));
}

} // namespace

ItemCopy copyOf(ItemId id, const Record& record)
{
    ItemCopy copy{id};
    for (const std::string& alias : aliasesOf(record))
        copy.aliases.append(alias.data(), qsizetype(alias.size())).append('\n');
    thread_local std::string bytes;
    bytes.clear();
    encodeRecord(record, bytes);
    copy.record = QByteArray::fromStdString(bytes);
    return copy;
}

Record Ledger::uncorrected(ItemId id) const
{
    const Item& leader = item(item(id).leader);
    return leader.publication ? m_built.record(*leader.publication) : decodeRecord(viewOf(leader.record));
}

Record Ledger::corrected(ItemId id) const
{
    Record record = uncorrected(id);
    for (ItemId link = item(id).leader; link; link = item(link).next)
        for (const Fact& fact : item(link).facts)
            if (fact.key.property == Property::Correction)
                for (const RecordField& field : recordFields())
                    if (field.number == fact.key.object)
                        field.set(record, viewOf(unfilled(fact.value)));
    return record;
}

std::optional<PublicationId> Ledger::locate(const ItemCopy& copy) const
{
    std::optional<PublicationId> found;
    std::optional<Record> record;
    forEachPart(viewOf(copy.aliases), '\n', [&](std::string_view alias) {
        if (found)
            return;
        std::vector<PublicationId> candidates = m_built.find(alias);
        const bool strongest = alias.data() == copy.aliases.constData();
        if (!candidates.empty() && !alias.starts_with("dblp:") && !(strongest && alias.starts_with("doi:"))) {
            if (!record)
                record = decodeRecord(viewOf(copy.record));
            std::erase_if(candidates,
                          [&](PublicationId id) { return contradict(*record, m_built.record(id)); });
        }
        // Where several share a DOI, a later alias may tell which is meant.
        if (candidates.size() == 1 || (!candidates.empty() && !alias.starts_with("doi:")))
            found = candidates.front();
    });
    return found;
}

ItemId Ledger::sourcelessLeaderOf(const ItemCopy& copy) const
{
    for (const QByteArray& alias : copy.aliases.split('\n'))
        for (auto [other, end] = m_sourceless.equal_range(alias); other != end; ++other)
            if (!contradict(decodeRecord(viewOf(copy.record)), decodeRecord(viewOf(item(*other).record))))
                return item(*other).leader;
    return 0;
}

ItemId Ledger::leaderOf(const ItemCopy& copy) const
{
    const auto publication = locate(copy);
    return publication ? leaderAt(*publication) : sourcelessLeaderOf(copy);
}

ItemId Ledger::itemWithKey(const QByteArray& key) const
{
    for (const ItemId id : m_keyBuckets[bucketOf(key)])
        for (const Fact& fact : item(id).facts)
            if (fact.key.property == Property::Key && fact.value.toLower() == key.toLower())
                return id;
    return 0;
}

QByteArray Ledger::value(const FactKey& key) const
{
    if (!isOfItem(key.property))
        return m_otherFacts.value(key);
    const QList<Fact>& facts = item(key.subject).facts;
    const auto found = std::ranges::lower_bound(facts, key, {}, &Fact::key);
    return found != facts.end() && found->key == key ? found->value : QByteArray();
}

std::vector<Fact> Ledger::allFacts() const
{
    std::vector<Fact> facts;
    for (const auto [key, value] : m_otherFacts.asKeyValueRange())
        facts.push_back({key, value});
    for (ItemId id = 1; id <= m_lastItem; ++id)
        facts.insert(facts.end(), item(id).facts.begin(), item(id).facts.end());
    return facts;
}

void Ledger::add(const ItemCopy& copy, std::optional<PublicationId> publication)
{
    const ItemId id = copy.id == m_lastItem + 1 ? ++m_lastItem : damagedItem();
    if (!publication)
        publication = locate(copy);
    const ItemId leader = publication ? leaderAt(*publication) : sourcelessLeaderOf(copy);
    m_items.write(id) = {publication, leader ? leader : id, 0, publication ? QByteArray() : copy.record};
    if (leader) {
        ItemId last = leader;
        while (item(last).next)
            last = item(last).next;
        m_items.write(last).next = id;
    } else if (publication) {
        m_leaders.write(indexOf(*publication)) = id;
    }
    if (!publication)
        for (const QByteArray& alias : copy.aliases.split('\n'))
            if (!alias.isEmpty())
                m_sourceless.insert(alias, id);
}

void Ledger::set(const FactKey& key, const QByteArray& value)
{
    if (isOfItem(key.property))
        return setOfItem(key, value);
    if (value.isEmpty())
        m_otherFacts.remove(key);
    else
        m_otherFacts.insert(key, value);
    m_amendmentsMade += key.property == Property::SamePeople || key.property == Property::SeparateName;
}

void Ledger::setOfItem(const FactKey& key, const QByteArray& value)
{
    Item& changed = m_items.write(key.subject > 0 && key.subject <= m_lastItem ? key.subject : damagedItem());
    const bool heldBefore = changed.publication || holds(changed.leader);
    const auto place = std::ranges::lower_bound(changed.facts, key, {}, &Fact::key);
    if (place == changed.facts.end() || place->key != key) {
        if (!value.isEmpty())
            changed.facts.insert(place, {key, value});
    } else if (value.isEmpty()) {
        changed.facts.erase(place);
    } else {
        place->value = value;
    }

    if (isPermanent(key)) {
        m_keyBuckets.write(bucketOf(value)).append(key.subject);
        m_lastPosition = std::max(m_lastPosition, key.object);
    } else if (key.property == Property::Member) {
        m_lastPosition = std::max(m_lastPosition, value.toLongLong());
    } else if (key.property == Property::Version) {
        ++m_linksMade;
        m_amendmentsMade += !changed.publication || !item(key.object).publication;
    }
    m_amendmentsMade +=
        key.property == Property::Correction || heldBefore != (changed.publication || holds(changed.leader));
}

bool Ledger::holds(ItemId leader) const
{
    for (ItemId link = leader; link; link = item(link).next)
        if (!item(link).facts.isEmpty() && item(link).facts.front().key.property <= Property::Own)
            return true;
    return false;
}

} // namespace carrel
