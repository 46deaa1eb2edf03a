// How many people publish each year, and in teams of what size. Any thread.
#pragma once

#include "models/trends/tally.h"
#include "models/trends/trend.h"

namespace carrel {

/// Active authors, and those of them whose first publication in the selection is of that year.
std::vector<Series> authorSeries(const Catalog& catalog, const Selection& selection, YearSpan years,
                                 const Progress& progress);

/// The mean and the median number of authors, of the publications that have any.
std::vector<Series> teamSizeSeries(const Catalog& catalog, const Selection& selection, YearSpan years,
                                   const Progress& progress);

} // namespace carrel
