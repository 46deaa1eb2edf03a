// The title words that a selection's recent years use more, or less, than its earlier ones. Any thread.
#pragma once

#include "models/trends/trend.h"

namespace carrel {

/// Sets `terms`, and `options.since` if it is 0, in a trend whose years are counted.
void findTermTrends(const Catalog& catalog, const Selection& selection, Trend& trend,
                    const Progress& progress);

} // namespace carrel
