#include "models/library/work/ledger.h"

#include "models/base/error.h"
#include "models/base/hash.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/library/work/fields.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"
#include "models/record/merge.h"

#include <set>

namespace carrel {
namespace {

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

qsizetype bucketOfKey(const QByteArray& key)
{
    return qsizetype(hashOf(viewOf(key.toLower())) % (1 << 16));
}

[[noreturn]] void failOnDamagedItem()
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

uint64_t birthmarkOf(const ItemCopy& copy)
{
    return hashOf(viewOf(copy.aliases));
}

Ledger::Ledger(Catalog built, Sleepers sleepers) : m_built(std::move(built)), m_sleepers(std::move(sleepers))
{
    passSleepers();
}

void Ledger::passSleepers()
{
    const auto next = std::ranges::lower_bound(m_sleepers.ranges, m_lastItem + 1, {}, &ItemRange::first);
    if (next != m_sleepers.ranges.end() && next->first == m_lastItem + 1)
        m_lastItem = next->last;
}

bool Ledger::concernsASleeper(const FactKey& key) const
{
    return !m_sleepers.ranges.empty() &&
           std::ranges::any_of(itemsIn(key), [&](ItemId id) { return isAsleep(id); });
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

std::optional<PublicationId> locate(const ItemCopy& copy, const Catalog& built)
{
    thread_local Record record;
    for (std::string_view rest = viewOf(copy.record); !rest.empty();) {
        rest.remove_prefix(decodeRecord(rest, record));
        if (const auto found = built.resolve(record))
            return found;
    }
    return {};
}

ItemId Ledger::sourcelessLeaderOf(const Record& record) const
{
    std::set<ItemId> sharingAProbe;
    for (const uint64_t probe : Probes::of(record).all())
        for (auto [other, end] = m_sourceless.equal_range(probe); other != end; ++other)
            sharingAProbe.insert(item(*other).leader);

    const std::vector<ItemId> leaders(sharingAProbe.begin(), sharingAProbe.end());
    std::vector<Candidate> candidates;
    for (const ItemId leader : leaders) {
        std::vector<Record> chain;
        for (ItemId link = leader; link; link = item(link).next)
            chain.push_back(decodeRecord(viewOf(item(link).record)));
        candidates.push_back(candidateOf(record, merged(chain), chain));
    }
    const std::optional<size_t> same = sameAmong(candidates);
    return same ? leaders[*same] : 0;
}

ItemId Ledger::leaderOf(const Record& record) const
{
    const auto publication = m_built.resolve(record);
    return publication ? leaderAt(*publication) : sourcelessLeaderOf(record);
}

ItemId Ledger::itemWithKey(const QByteArray& key) const
{
    for (const ItemId id : m_keyBuckets[bucketOfKey(key)])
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
    place(copy, publication ? publication : locate(copy, m_built));
}

void Ledger::addAll(std::span<const ItemCopy> copies)
{
    std::vector<std::optional<PublicationId>> publications(copies.size());
    parallelRanges(copies.size(), 2'048, [&](size_t begin, size_t end, unsigned) {
        for (size_t index = begin; index < end; ++index)
            publications[index] = locate(copies[index], m_built);
    });
    for (size_t index = 0; index < copies.size(); ++index)
        place(copies[index], publications[index]);
}

void Ledger::place(const ItemCopy& copy, std::optional<PublicationId> publication)
{
    Item placed{.publication = publication, .birthmark = birthmarkOf(copy), .checksum = checksumOf(copy)};
    if (publication) {
        placed.leader = leaderAt(*publication);
    } else {
        const Record record = decodeRecord(viewOf(copy.record));
        placed.leader = sourcelessLeaderOf(record);
        placed.record = copy.record;
        for (const uint64_t probe : Probes::of(record).all())
            if (probe != 0)
                m_sourceless.insert(probe, copy.id);
    }
    if (placed.leader == 0)
        placed.leader = copy.id;
    addPlaced(copy.id, std::move(placed));
}

void Ledger::addPlaced(ItemId id, Item placed)
{
    if (id != m_lastItem + 1)
        failOnDamagedItem();
    if (placed.leader != id) {
        ItemId last = placed.leader;
        while (item(last).next)
            last = item(last).next;
        m_items.write(last).next = id;
    } else if (placed.publication) {
        m_leaders.write(indexOf(*placed.publication)) = id;
    }
    m_items.write(id) = std::move(placed);
    m_lastItem = id;
    passSleepers();
}

std::vector<Ledger::ItemProbe> Ledger::probesOfSourceless() const
{
    std::vector<ItemProbe> probes;
    for (const auto [probe, id] : m_sourceless.asKeyValueRange())
        probes.push_back({probe, id});
    return probes;
}

void Ledger::addProbesOfSourceless(std::span<const ItemProbe> probes)
{
    m_sourceless.reserve(m_sourceless.size() + std::ssize(probes));
    for (const auto [probe, id] : probes)
        m_sourceless.insert(probe, id);
}

void Ledger::set(const FactKey& key, const QByteArray& value)
{
    if (isOfItem(key.property)) {
        setOfItem(key, value);
        return;
    }
    if (value.isEmpty())
        m_otherFacts.remove(key);
    else
        m_otherFacts.insert(key, value);
    if (key.property == Property::SamePeople || key.property == Property::SeparateName)
        ++m_amendmentsMade;
}

void Ledger::setOfItem(const FactKey& key, const QByteArray& value)
{
    if (item(key.subject).leader == 0)
        failOnDamagedItem();
    Item& changed = m_items.write(key.subject);
    const auto isInLibrary = [&] { return changed.publication || holds(changed.leader); };
    const bool wasInLibrary = isInLibrary();
    const auto place = std::ranges::lower_bound(changed.facts, key, {}, &Fact::key);
    if (place == changed.facts.end() || place->key != key) {
        if (!value.isEmpty())
            changed.facts.insert(place, {key, value});
    } else if (value.isEmpty()) {
        changed.facts.erase(place);
    } else {
        place->value = value;
    }

    bool amends = key.property == Property::Correction || wasInLibrary != isInLibrary();
    if (isPermanent(key)) {
        m_keyBuckets.write(bucketOfKey(value)).append(key.subject);
        m_lastPosition = std::max(m_lastPosition, key.object);
        amends |= !changed.publication; // a linked preprint is kept for its key
    } else if (key.property == Property::Member) {
        m_lastPosition = std::max(m_lastPosition, value.toLongLong());
    } else if (key.property == Property::Version) {
        ++m_linksMade;
        amends |= !changed.publication || !item(key.object).publication;
    }
    if (amends)
        ++m_amendmentsMade;
}

bool Ledger::holds(ItemId leader) const
{
    for (ItemId link = leader; link; link = item(link).next)
        for (const Fact& fact : item(link).facts)
            if (keepsPaper(fact.key.property))
                return true;
    return false;
}

} // namespace carrel
