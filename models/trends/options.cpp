#include "models/trends/options.h"

#include "models/base/error.h"

namespace carrel {

std::vector<TrendChoice> trendKinds()
{
    return {{"publications", Tr::tr("Publications")},
            {"authors", Tr::tr("Authors")},
            {"team-size", Tr::tr("Team size")},
            {"comparison", Tr::tr("Compare queries")},
            {"terms", Tr::tr("Title terms")}};
}

std::vector<TrendChoice> trendSplits()
{
    return {{"none", Tr::tr("All together")},
            {"venue", Tr::tr("By venue")},
            {"type", Tr::tr("By type")},
            {"author", Tr::tr("By author")},
            {"topic", Tr::tr("By topic")}};
}

std::vector<TrendChoice> trendScales()
{
    return {{"count", Tr::tr("Count")},
            {"cumulative", Tr::tr("Running total")},
            {"share", Tr::tr("Share of library")}};
}

} // namespace carrel
