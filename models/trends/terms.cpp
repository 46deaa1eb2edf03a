#include "models/trends/terms.h"

#include "models/base/text.h"
#include "models/record/title_words.h"
#include "models/trends/tally.h"

#include <cmath>
#include <numeric>

namespace carrel {
namespace {

constexpr uint32_t fewestTitles = 3;
constexpr double leastEvidence = 3.84; // the 5 % point of chi-squared with one degree of freedom

/// The start of the last years that hold a third of the publications. The first year is never among them.
int recentYearsStart(const Trend& trend)
{
    const uint64_t all = std::accumulate(trend.publications.begin(), trend.publications.end(), uint64_t(0));
    size_t place = trend.publications.size() - 1;
    for (uint64_t recent = trend.publications[place]; place > 1 && recent * 3 < all;)
        recent += trend.publications[--place];
    return trend.firstYear + int(place);
}

/// The log-likelihood ratio G² of a word's share differing between two periods.
double evidenceOf(double earlier, double earlierTitles, double recent, double recentTitles)
{
    const double share = (earlier + recent) / (earlierTitles + recentTitles);
    const auto cell = [](double seen, double expected) {
        return seen > 0 ? seen * std::log(seen / expected) : 0;
    };
    return 2 * (cell(earlier, earlierTitles * share) +
                cell(earlierTitles - earlier, earlierTitles * (1 - share)) +
                cell(recent, recentTitles * share) + cell(recentTitles - recent, recentTitles * (1 - share)));
}

bool saysSomething(std::string_view word)
{
    return word.size() > 1 && word.find_first_not_of("0123456789") != std::string_view::npos &&
           !isStopWord(word);
}

/// For term `t`, the earlier titles that have it at `2t`, and the recent ones at `2t + 1`.
std::vector<uint32_t> countTitles(const Catalog& catalog, const Selection& selection, int since,
                                  const Progress& progress)
{
    return tallyOver(
        selection, size_t(catalog.termCount()) * 2, progress, [&](PublicationId id, uint32_t* counts) {
            const int year = catalog.year(id);
            if (year <= 0)
                return;
            const std::span<const TermId> terms = catalog.titleTerms(id);
            uint64_t seen = 0; // a bit for each remainder, which spares most words the search for a repeat
            for (auto term = terms.begin(); term != terms.end(); ++term) {
                const uint64_t bit = uint64_t(1) << indexOf(*term) % 64;
                if (!(seen & bit) || std::find(terms.begin(), term, *term) == term)
                    ++counts[size_t(indexOf(*term)) * 2 + (year >= since)];
                seen |= bit;
            }
        });
}

} // namespace

void findTermTrends(const Catalog& catalog, const Selection& selection, Trend& trend,
                    const Progress& progress)
{
    if (trend.publications.size() < 2)
        return;
    int& since = trend.options.since;
    since = since ? since : recentYearsStart(trend);
    if (since <= trend.firstYear || since > trend.lastYear())
        return;
    const auto border = trend.publications.begin() + (since - trend.firstYear);
    const double earlierTitles = std::accumulate(trend.publications.begin(), border, 0.0);
    const double recentTitles = std::accumulate(border, trend.publications.end(), 0.0);
    const std::vector<uint32_t> counts = countTitles(catalog, selection, since, progress);

    std::array<std::vector<std::tuple<double, std::string_view, uint32_t>>, 2>
        candidates; // falling and rising
    for (uint32_t term = 0; term < catalog.termCount(); ++term) {
        const uint32_t earlier = counts[size_t(term) * 2];
        const uint32_t recent = counts[size_t(term) * 2 + 1];
        if (earlier + recent < fewestTitles)
            continue;
        if (const double evidence = evidenceOf(earlier, earlierTitles, recent, recentTitles);
            evidence >= leastEvidence)
            candidates[recent * earlierTitles > earlier * recentTitles].emplace_back(
                evidence, catalog.term(TermId(term)), term);
    }
    for (auto& ranked : candidates) {
        std::ranges::make_heap(ranked);
        for (int taken = 0; taken < trend.options.top && !ranked.empty(); ranked.pop_back()) {
            std::ranges::pop_heap(ranked);
            const auto [evidence, word, term] = ranked.back();
            if (!saysSomething(word))
                continue;
            const uint32_t earlier = counts[size_t(term) * 2];
            const uint32_t recent = counts[size_t(term) * 2 + 1];
            trend.terms.push_back({qt(word), "title:\"" + qt(word) + u'"', earlier, recent,
                                   100.0 * earlier / earlierTitles, 100.0 * recent / recentTitles});
            ++taken;
        }
    }
    std::ranges::stable_sort(trend.terms, {},
                             [](const TermTrend& term) { return term.earlierShare - term.recentShare; });
}

} // namespace carrel
