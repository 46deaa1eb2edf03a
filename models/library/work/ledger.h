// Every fact of the user's in memory, with each item placed in one catalog as it was built. A plain value
// whose copies share memory, so that a change costs what it changes.
#pragma once

#include "models/catalog/catalog.h"
#include "models/library/work/facts.h"
#include "models/library/work/shared_array.h"

#include <QMap>
#include <QMultiHash>

namespace carrel {

/// Items that turn out to be one publication form a chain, led by the oldest.
struct Item {
    std::optional<PublicationId> publication; ///< none if no source has it
    ItemId leader = 0;
    ItemId next = 0;
    QByteArray record;      ///< only if no source has it
    QList<Fact> facts;      ///< in key order
    uint64_t birthmark = 0; ///< the hash of its aliases
    uint64_t checksum = 0;  ///< of its copy
};

ItemCopy copyOf(ItemId id, const Record& record);
uint64_t birthmarkOf(const ItemCopy& copy);
/// Where the catalog has the publication that the copy describes.
std::optional<PublicationId> locate(const ItemCopy& copy, const Catalog& built);

class Ledger {
public:
    explicit Ledger(Catalog built = {}, Sleepers sleepers = {});

    const Catalog& built() const { return m_built; }
    ItemId lastItem() const { return m_lastItem; }
    /// Orders members and citation keys.
    qint64 lastPosition() const { return m_lastPosition; }

    /// It is blank for one that sleeps.
    const Item& item(ItemId id) const { return m_items[id]; }
    const Sleepers& sleepers() const { return m_sleepers; }
    bool isAsleep(ItemId id) const { return id <= m_lastItem && item(id).leader == 0; }
    bool concernsASleeper(const FactKey& key) const;
    /// As the sources have it, or else as the library's copy does.
    Record uncorrected(ItemId id) const;
    Record corrected(ItemId id) const;

    // These give 0 for none.
    ItemId leaderAt(PublicationId id) const { return m_leaders[indexOf(id)]; }
    ItemId leaderOf(const Record& record) const;
    /// Citation keys are compared without case.
    ItemId itemWithKey(const QByteArray& key) const;

    QByteArray value(const FactKey& key) const;
    /// The facts that are not of an item.
    const QMap<FactKey, QByteArray>& otherFacts() const { return m_otherFacts; }
    std::vector<Fact> allFacts() const;

    /// Visits the facts with that property, of all items.
    template <class Visit>
    void forEach(Property property, Visit visit) const
    {
        for (ItemId id = 1; id <= m_lastItem; ++id)
            for (const Fact& fact : item(id).facts)
                if (fact.key.property == property)
                    visit(fact);
    }

    /// Adds the next item. Its publication is looked up unless it is given.
    void add(const ItemCopy& copy, std::optional<PublicationId> publication = {});
    /// The same for many, on all cores.
    void addAll(std::span<const ItemCopy> copies);
    /// The same for one that is known to be so. The probes of those without a publication are added apart.
    void addPlaced(ItemId id, Item item);
    struct ItemProbe {
        uint64_t probe;
        ItemId item;
    };
    std::vector<ItemProbe> probesOfSourceless() const;
    void addProbesOfSourceless(std::span<const ItemProbe> probes);

    /// An empty value removes the fact.
    void set(const FactKey& key, const QByteArray& value);

    /// Whether its chain has a fact that keeps the publication in the library without a source.
    bool holds(ItemId leader) const;
    /// These rise whenever the catalog has to be amended, or relinked, anew.
    qint64 amendmentsMade() const { return m_amendmentsMade; }
    qint64 linksMade() const { return m_linksMade; }

private:
    void place(const ItemCopy& copy, std::optional<PublicationId> publication);
    ItemId sourcelessLeaderOf(const Record& record) const;
    void setOfItem(const FactKey& key, const QByteArray& value);
    void passSleepers();

    Catalog m_built;
    Sleepers m_sleepers;
    SharedArray<Item> m_items;
    SharedArray<ItemId> m_leaders;
    SharedArray<QList<ItemId>> m_keyBuckets;
    QMultiHash<quint64, ItemId> m_sourceless; ///< by probe
    QMap<FactKey, QByteArray> m_otherFacts;
    ItemId m_lastItem = 0;
    qint64 m_lastPosition = 0;
    qint64 m_amendmentsMade = 0;
    qint64 m_linksMade = 0;
};

} // namespace carrel
