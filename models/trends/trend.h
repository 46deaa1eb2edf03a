// A selection over the years: the numbers behind every plot. Plain values; any thread.
#pragma once

#include "models/library/library.h"
#include "models/trends/options.h"

namespace carrel {

struct Series {
    QString key;                ///< heads its column in CSV
    QString label;              ///< for people
    QString term;               ///< narrows a query to its publications; empty for all of them
    std::vector<double> values; ///< from the first year on; NaN for a mean or median of nothing
    size_t undated = 0;         ///< its publications that have no year
    std::optional<int> colour;  ///< its place in the palette, if that is the same in every plot
    bool isRest = false;        ///< what the other series leave
};

/// A title word that became more or less common.
struct TermTrend {
    QString word;
    QString term;         ///< narrows a query to its publications
    uint32_t earlier = 0; ///< titles that have it
    uint32_t recent = 0;
    double earlierShare = 0; ///< in per cent of the period's publications
    double recentShare = 0;
    bool rises() const { return recentShare > earlierShare; }
};

struct Trend {
    TrendOptions options; ///< with the values that were chosen for `top` and `since`
    int firstYear = 1;
    std::vector<uint32_t> publications; ///< of the selection, for every year from its first to its last
    size_t undated = 0;
    std::vector<Series> series;
    std::vector<TermTrend> terms; ///< from the largest gain in share to the largest loss

    int lastYear() const { return firstYear + int(publications.size()) - 1; }
    bool empty() const { return terms.empty() && (series.empty() || publications.empty()); }
    bool isStacked() const { return options.kind == TrendKind::Publications && !options.lines; }
    bool isPlain() const
    {
        return options.kind == TrendKind::Publications && options.split == TrendSplit::None;
    }
    /// Whether `options.scale` applies, and the values count publications.
    bool isScaled() const
    {
        return options.kind == TrendKind::Publications || options.kind == TrendKind::Comparison;
    }
};

/// Throws UsageError for a wrong query among the options, or Cancelled.
Trend trendOf(const Snapshot& snapshot, const Selection& selection, const TrendOptions& options,
              const Progress& progress = {});

} // namespace carrel
