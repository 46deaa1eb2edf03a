#include "models/search/suggestions/suggest.h"

#include "models/catalog/ordering.h"
#include "models/search/suggestions/profile.h"

namespace carrel {

namespace {

/// How many more publications are scored in full than are asked for.
constexpr size_t spareCandidates = 3000;

struct Scored {
    float score = 0;
    int year = 0;
    PublicationId id{};
};

/// The higher score comes first, then the later year.
auto bestFirst(const Catalog& catalog)
{
    return [&catalog](const Scored& one, const Scored& other) {
        if (one.score != other.score || one.year != other.year)
            return std::tie(one.score, one.year) > std::tie(other.score, other.year);
        return isListedBefore(catalog, other.id, one.id);
    };
}

void keepBest(const Catalog& catalog, std::vector<Scored>& candidates, size_t count)
{
    if (candidates.size() <= count)
        return;
    std::ranges::nth_element(candidates, candidates.begin() + ptrdiff_t(count), bestFirst(catalog));
    candidates.resize(count);
}

} // namespace

std::vector<Suggestion> suggest(const Catalog& catalog, const Topics& topics,
                                const SuggestionRequest& request, const Progress& progress)
{
    if (request.like.empty())
        return {};
    const Profile profile(catalog, topics, request.like, request.unlike);
    std::vector<float> rough = profile.roughScores(progress);
    for (const auto* known : {&request.like, &request.unlike}) {
        for (const PublicationId id : *known)
            rough[indexOf(catalog.workOf(id))] = 0;
    }

    std::vector<Scored> candidates;
    catalog.works().forEach([&](PublicationId id) {
        if (rough[indexOf(id)] > 0 && catalog.kind(id) != Kind::Proceedings)
            candidates.push_back({rough[indexOf(id)], catalog.year(id), id});
    });
    keepBest(catalog, candidates, std::min(request.limit, candidates.size()) + spareCandidates);
    for (Scored& candidate : candidates) {
        progress.check();
        candidate.score = profile.score(candidate.id);
    }
    keepBest(catalog, candidates, request.limit);
    std::ranges::sort(candidates, bestFirst(catalog));

    std::vector<Suggestion> suggestions;
    suggestions.reserve(candidates.size());
    for (const Scored& candidate : candidates)
        suggestions.push_back({candidate.id, profile.reason(candidate.id)});
    return suggestions;
}

} // namespace carrel
