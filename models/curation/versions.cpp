#include "models/curation/versions.h"

#include "models/base/error.h"

namespace carrel {

namespace {

void judgeVersions(Editor& editor, std::span<const VersionPair> pairs, const char* verdict)
{
    for (const auto& [first, second] : pairs) {
        const ItemId item = editor.itemFor(first);
        setVersionVerdict(editor, item, editor.itemFor(second), verdict);
    }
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

std::vector<VersionPair> pairsAmong(const Catalog& catalog, Publications publications)
{
    if (publications.size() < 2)
        throw UsageError(Tr::tr("That takes at least two publications."));
    constexpr int mostVersions = 10;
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
