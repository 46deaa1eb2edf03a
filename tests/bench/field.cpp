// Topics and suggestions on the whole library.
#include "models/search/suggestions/suggest.h"
#include "tests/bench/bench.h"

namespace carrel::bench {
namespace {

void reportTimes(const QString& what, const std::vector<double>& seconds)
{
    if (seconds.empty())
        return;
    Bench::report(what + ", median", percentile(seconds, 0.5));
    Bench::report("  slowest", percentile(seconds, 1));
}

void measureField(Bench& bench)
{
    const Catalog catalog = bench.library()->snapshot().catalog;
    const Topics topics(catalog);
    const std::vector<const Topic*> facets = topics.definitions().facets();
    Bench::report("the field and all topics, once for a catalog", secondsFor([&] {
                      for (const Topic* topic : facets)
                          topics.selection(topic->name);
                  }));

    std::vector<double> badges;
    std::vector<double> related;
    std::vector<double> moreLike;
    for (const Topic* topic : facets) {
        const std::vector<PublicationId> members = topics.selection(topic->name).ids();
        constexpr size_t seeds = 20;
        if (members.size() < seeds)
            continue;
        SuggestionRequest request;
        for (size_t index = 0; index < seeds; ++index)
            request.like.push_back(members[index * members.size() / seeds]);
        const PublicationId one = request.like.back();
        badges.push_back(secondsFor([&] { topics.of(one); }));
        related.push_back(secondsFor([&] { suggest(catalog, topics, {.like = {one}, .limit = 6}); }));
        moreLike.push_back(secondsFor([&] { suggest(catalog, topics, request); }));
    }
    reportTimes("one paper's topics and their reasons", badges);
    reportTimes("papers related to one", related);
    reportTimes("50 suggestions from 20 papers of a topic", moreLike);
}

} // namespace

CARREL_BENCH(80, "field", measureField)

} // namespace carrel::bench
