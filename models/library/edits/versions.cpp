#include "models/library/edits/versions.h"

#include "models/base/error.h"

#include <set>

namespace carrel {

namespace {

constexpr int mostVersions = 10;

void judgeVersions(Editor& editor, std::span<const VersionPair> pairs, const char* verdict)
{
    for (const auto& [first, second] : pairs) {
        const ItemId item = editor.itemFor(first);
        setVersionVerdict(editor, item, editor.itemFor(second), verdict);
    }
}

/// The pairs that are connected through their publications.
std::vector<std::vector<VersionPair>> clustersOf(std::span<const VersionPair> pairs)
{
    std::unordered_map<PublicationId, PublicationId> parents;
    const auto rootOf = [&](PublicationId id) {
        for (auto parent = parents.find(id); parent != parents.end(); parent = parents.find(id))
            id = parent->second;
        return id;
    };
    for (const auto& [first, second] : pairs)
        if (const auto one = rootOf(first), other = rootOf(second); one != other)
            parents[std::max(one, other)] = std::min(one, other);
    std::map<PublicationId, std::vector<VersionPair>> byRoot;
    for (const VersionPair& pair : pairs)
        byRoot[rootOf(pair.first)].push_back(pair);
    std::vector<std::vector<VersionPair>> clusters;
    clusters.reserve(byRoot.size());
    for (auto& [root, cluster] : byRoot)
        clusters.push_back(std::move(cluster));
    return clusters;
}

bool canBeOneWork(const Catalog& catalog, std::span<const VersionPair> cluster)
{
    std::set<PublicationId> ids;
    for (const auto& [first, second] : cluster)
        ids.insert({first, second});
    if (ids.size() > mostVersions)
        return false;
    for (const PublicationId one : ids)
        for (const PublicationId other : ids)
            if (one < other && !catalog.mayBeOneWork(one, other))
                return false;
    return true;
}

} // namespace

void setVersionVerdict(Editor& editor, ItemId first, ItemId second, const char* verdict)
{
    if (first == second)
        return;
    for (const ItemId one : editor.chainOf(first)) {
        for (const ItemId other : editor.chainOf(second)) {
            editor.set({one, Property::Version, other}, one == first && other == second ? verdict : "");
            editor.set({other, Property::Version, one}, {});
        }
    }
}

void linkVersions(Editor& editor, std::span<const VersionPair> pairs)
{
    judgeVersions(editor, pairs, sameWork);
    editor.describe(Tr::tr("Marked %Ln pair(s) as one work", nullptr, int(pairs.size())));
}

Acceptable acceptableAmong(const Catalog& catalog, std::span<const VersionPair> pairs)
{
    Acceptable acceptable;
    for (const std::vector<VersionPair>& cluster : clustersOf(pairs))
        if (canBeOneWork(catalog, cluster))
            std::ranges::copy(cluster, std::back_inserter(acceptable.pairs));
    if (const size_t left = pairs.size() - acceptable.pairs.size(); left > 0)
        acceptable.remark =
            Tr::tr("%Ln pair(s) must be judged one by one: together they would join different works.",
                   nullptr, int(left));
    return acceptable;
}

void separateVersions(Editor& editor, std::span<const VersionPair> pairs)
{
    judgeVersions(editor, pairs, differentWorks);
    editor.describe(Tr::tr("Marked %Ln pair(s) as different works", nullptr, int(pairs.size())));
}

bool canBePreferred(const Catalog& catalog, PublicationId id)
{
    const PublicationId work = catalog.workOf(id);
    return work != id && !catalog.isPreprintAsBuilt(id) &&
           (catalog.kind(id) != Kind::Preprint || catalog.kind(work) == Kind::Preprint);
}

void preferVersion(Editor& editor, PublicationId id)
{
    const Catalog& catalog = editor.seen().catalog();
    if (!canBePreferred(catalog, id))
        throw UsageError(Tr::tr("This is the version that is cited already, or a preprint of it."));
    const std::vector<ItemId> items = editor.itemsOfWork(id);
    editor.latest().ledger().forEach(Property::Version, [&](const Fact& fact) {
        if (std::ranges::count(items, fact.key.subject) > 0 &&
            std::ranges::count(items, fact.key.object) > 0 && fact.value == sameWork)
            editor.set(fact.key, {});
    });
    std::vector<VersionPair> pairs;
    for (const PublicationId other : catalog.otherVersions(id))
        pairs.emplace_back(other, id);
    judgeVersions(editor, pairs, sameWork);
    editor.describe(Tr::tr("Chose the version of %1").arg(venueAndYear(catalog.record(id))));
}

bool isJudged(const Catalog& catalog, VersionPair pair)
{
    return catalog.workOf(pair.first) == catalog.workOf(pair.second) ||
           catalog.areHeldApart(pair.first, pair.second);
}

std::vector<VersionPair> pairsAmong(const Catalog& catalog, Publications publications)
{
    if (publications.size() < 2)
        throw UsageError(Tr::tr("That takes at least two publications."));
    if (publications.size() > mostVersions)
        throw UsageError(Tr::tr("At most %1 publications can be made one work at a time.").arg(mostVersions));
    const PublicationId work = catalog.foremost(publications);
    std::vector<VersionPair> pairs;
    for (const PublicationId id : publications)
        if (id != work)
            pairs.emplace_back(id, work);
    return pairs;
}

std::vector<VersionPair> linksOf(const UserData& user, Publications publications)
{
    std::vector<VersionPair> pairs;
    for (const PublicationId id : publications)
        for (const PublicationId version : user.versionsOf(id))
            if (version != id)
                pairs.push_back(user.catalog().workOf(id) == id ? VersionPair(version, id)
                                                                : VersionPair(id, version));
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

} // namespace carrel
