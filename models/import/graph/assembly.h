// The second pass of an import: from the graph to records, on all cores.
#pragma once

#include "models/import/graph/graph.h"
#include "models/import/reports.h"

namespace carrel::reading {

/// A record goes to each input that gives its title. Records of the inputs in `recovered` are marked so.
void assemble(const Graph& graph, const std::vector<bool>& recovered, const RecordSink& sink,
              size_t batchSize, Reports& reports, const Progress& progress);

} // namespace carrel::reading
