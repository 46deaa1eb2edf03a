#include "models/library/edits/overview.h"

#include "models/base/text.h"
#include "models/library/work/ledger.h"

namespace carrel {

std::map<ListId, size_t> listSizes(const UserData& user)
{
    std::map<ListId, ListId> parents;
    for (const Collection& collection : user.collections())
        parents[collection.id] = collection.parent;
    std::map<ListId, std::vector<PublicationId>> works;
    for (const Property property : {Property::Tagged, Property::Member})
        user.ledger().forEach(property, [&](const Fact& fact) {
            const PublicationId work = user.catalog().workOf(*user.publicationOf(fact.key.subject));
            for (ListId list = fact.key.object; list; list = parents[list])
                works[list].push_back(work);
        });
    std::map<ListId, size_t> sizes;
    for (auto& [list, ids] : works) {
        std::ranges::sort(ids);
        sizes[list] = std::ranges::unique(ids).begin() - ids.begin();
    }
    return sizes;
}

SavedSearchCounts countSavedSearches(const Snapshot& snapshot, const SavedSearchCounts& earlier,
                                     const Progress& progress)
{
    SavedSearchCounts counts{snapshot};
    const bool hasSamePapers = earlier.snapshot.catalog.sharesIdsWith(snapshot.catalog);
    for (const SavedSearch& search : snapshot.user.searches()) {
        progress.check();
        SearchCounts& hits = counts.bySearch[search.id];
        hits.all = snapshot.select(fieldTerm("in", search.name), Syntax::Forgiving).count();
        // Telling the new hits is the slow part, and most edits cannot change them.
        const SavedSearch* before = earlier.snapshot.user.findSearch(search.name);
        if (hasSamePapers && before && *before == search && earlier.bySearch.at(search.id).all == hits.all)
            hits.fresh = earlier.bySearch.at(search.id).fresh;
        else
            hits.fresh = snapshot.select(fieldTerm("new", search.name), Syntax::Forgiving).count();
    }
    return counts;
}

std::vector<std::pair<QString, size_t>> exclusionReasons(const UserData& user, ListId collection)
{
    std::map<QByteArray, size_t> counts;
    user.ledger().forEach(Property::Excluded, [&](const Fact& fact) {
        if (fact.key.object == collection)
            ++counts[fact.value];
    });
    std::vector<std::pair<QString, size_t>> reasons;
    reasons.reserve(counts.size());
    for (const auto& [reason, count] : counts)
        reasons.emplace_back(unfilled(reason), count);
    std::ranges::stable_sort(reasons, std::greater(), [](const auto& reason) { return reason.second; });
    return reasons;
}

SuggestionRequest suggestionRequestFor(const UserData& user, const QString& collection)
{
    const ListId list = user.collection(collection).id;
    Selection excluded = user.excluded(list);
    excluded &= user.catalog().works();
    return {.like = user.members(list), .unlike = excluded.ids()};
}

} // namespace carrel
