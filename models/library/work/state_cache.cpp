#include "models/library/work/state_cache.h"

#include "models/base/files.h"
#include "models/catalog/storage/columns.h"

namespace carrel {
namespace {

/// Raise this with any change to what the file holds or means.
constexpr uint64_t cacheVersion = 1;
constexpr uint32_t noPublication = UINT32_MAX;

struct CacheHeader {
    uint64_t format;
    uint64_t catalogStamp;
    Version version;
    quint64 checksumOfSleepers;
};

struct CachedItem {
    ItemId id;
    ItemId leader;
    uint64_t birthmark;
    uint64_t checksum;
    uint64_t publication;
};

/// The sections of the file. The catalog's amendments follow them.
template <template <class> class Array>
struct CachedLedger {
    Array<CacheHeader> headers;
    Array<CachedItem> items;
    Lists<char, Array, uint64_t> records; ///< by item
    Array<Ledger::ItemProbe> probes;
    Array<FactKey> factKeys;
    Lists<char, Array, uint64_t> factValues;
    Array<ItemRange> sleepers;

    void eachArray(auto visit)
    {
        visit(headers);
        visit(items);
        records.eachArray(visit);
        visit(probes);
        visit(factKeys);
        factValues.eachArray(visit);
        visit(sleepers);
    }
};

/// Each machine has its own, or a sync tool would make conflicted copies of it.
QString cachePath(const QString& folder)
{
    return folder + "/work-" + machineTag() + ".cache";
}

/// By item, whether it stays awake: as all do, unless very many have no part in any fact.
std::vector<bool> itemsToKeepAwake(const Ledger& ledger, std::span<const Fact> facts)
{
    constexpr ItemId mostIdleOnesAwake = 2'000;
    std::vector<bool> isBusyLeader(ledger.lastItem() + 1);
    for (const Fact& fact : facts)
        for (const ItemId item : itemsIn(fact.key))
            isBusyLeader[ledger.item(item).leader] = true;

    std::vector<bool> isAwake(isBusyLeader.size());
    std::vector<bool> isBusy(isBusyLeader.size());
    ItemId idle = 0;
    for (ItemId id = 1; id <= ledger.lastItem(); ++id) {
        isAwake[id] = !ledger.isAsleep(id);
        isBusy[id] = isAwake[id] && isBusyLeader[ledger.item(id).leader];
        idle += isAwake[id] && !isBusy[id] ? 1 : 0;
    }
    return idle > mostIdleOnesAwake ? isBusy : isAwake;
}

CachedLedger<Vector> cachedFormOf(const Store::State& state)
{
    const Ledger& ledger = state.user.ledger();
    const std::vector<Fact> facts = ledger.allFacts();
    const std::vector<bool> isAwake = itemsToKeepAwake(ledger, facts);
    CachedLedger<Vector> cached;
    quint64 checksumOfSleepers = ledger.sleepers().checksum;
    for (ItemId id = 1; id <= ledger.lastItem(); ++id) {
        const Item& item = ledger.item(id);
        if (isAwake[id]) {
            cached.items.push_back({id, item.leader, item.birthmark, item.checksum,
                                    item.publication ? indexOf(*item.publication) : noPublication});
            cached.records.add(item.record);
            continue;
        }
        checksumOfSleepers += item.checksum;
        if (cached.sleepers.empty() || cached.sleepers.back().last != id - 1)
            cached.sleepers.push_back({id, id});
        cached.sleepers.back().last = id;
    }
    cached.probes = ledger.probesOfSourceless();
    std::erase_if(cached.probes, [&](const Ledger::ItemProbe& probe) { return !isAwake[probe.item]; });
    for (const Fact& fact : facts) {
        cached.factKeys.push_back(fact.key);
        cached.factValues.add(fact.value);
    }
    cached.headers = {{cacheVersion, ledger.built().stamp(), state.version, checksumOfSleepers}};
    return cached;
}

QByteArray copyOfText(std::string_view text)
{
    return text.empty() ? QByteArray() : QByteArray(text.data(), qsizetype(text.size()));
}

Ledger ledgerFrom(const CachedLedger<Column>& cached, const Catalog& built)
{
    const CacheHeader header = cached.headers[0];
    const std::span<const ItemRange> sleepers = cached.sleepers.all();
    Ledger ledger(built, {{sleepers.begin(), sleepers.end()}, header.checksumOfSleepers});
    for (size_t index = 0; const CachedItem& item : cached.items.all()) {
        const auto publication =
            item.publication == noPublication ? std::nullopt : std::optional(PublicationId(item.publication));
        ledger.addPlaced(item.id, {.publication = publication,
                                   .leader = item.leader,
                                   .record = copyOfText(cached.records.text(index++)),
                                   .birthmark = item.birthmark,
                                   .checksum = item.checksum});
    }
    ledger.addProbesOfSourceless(cached.probes.all());
    for (size_t index = 0; const FactKey& key : cached.factKeys.all())
        ledger.set(key, copyOfText(cached.factValues.text(index++)));
    return ledger;
}

} // namespace

void saveStateCache(const QString& folder, const Store::State& state)
{
    CachedLedger<Vector> cached = cachedFormOf(state);
    try {
        writePack(cachePath(folder), [&](const ByteSink& sink) {
            PackWriter writer(sink);
            cached.eachArray([&](const auto& array) { writer.section(array); });
            state.user.catalog().saveAmendments(writer);
            writer.finish();
        });
    } catch (const Error&) {
        return;
    }
}

std::optional<Store::State> loadStateCache(const QString& folder, const Catalog& built)
{
    try {
        const std::shared_ptr<const Pack> pack = Pack::map(cachePath(folder));
        CachedLedger<Column> cached;
        size_t sections = 0;
        cached.eachArray([&]<class T>(Column<T>& column) { column = {*pack, sections++}; });
        if (cached.headers.size() != 1 || cached.headers[0].format != cacheVersion ||
            cached.headers[0].catalogStamp != built.stamp())
            return {};
        return Store::State{UserData(ledgerFrom(cached, built), built.withSavedAmendments(pack, sections)),
                            cached.headers[0].version};
    } catch (const Error&) {
        return {};
    }
}

} // namespace carrel
