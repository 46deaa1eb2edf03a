// What to plot, and the names that the window, the settings and the command line give each choice.
// Plain values; any thread.
#pragma once

#include <QStringList>

#include <vector>

namespace carrel {

enum class TrendKind { Publications, Authors, TeamSize, Comparison, Terms };
enum class TrendSplit { None, Venue, Type, Author, Topic };
enum class TrendScale { Count, RunningTotal, Share };

struct TrendOptions {
    TrendKind kind = TrendKind::Publications;
    TrendSplit split = TrendSplit::None;  ///< of Publications
    TrendScale scale = TrendScale::Count; ///< of Publications and Comparison
    bool lines = false;                   ///< Publications as lines, not as stacked bars
    int top = 0;         ///< how many series of a split, or terms each way; 0 for a readable number
    QStringList queries; ///< of Comparison
    int since = 0;       ///< the first recent year of Terms; 0 to choose one
    bool operator==(const TrendOptions&) const = default;
};

constexpr int mostSeries = 30;

struct TrendChoice {
    QString name;  ///< on the command line
    QString label; ///< translated
};

// In the order of their enumerations.
std::vector<TrendChoice> trendKinds();
std::vector<TrendChoice> trendSplits();
std::vector<TrendChoice> trendScales();

} // namespace carrel
