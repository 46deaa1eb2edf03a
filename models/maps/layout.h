// Places the nodes of a graph: first its communities as wholes, then the authors within them. Any thread.
#pragma once

#include "models/maps/map.h"

namespace carrel::network {

/// For each node, a point or none.
using FormerPlaces = std::vector<std::optional<QPointF>>;

/// Nodes stay near their `former` places, and exactly at their `pins`. The author at the graph's centre is
/// at the origin.
std::vector<Place> layOut(const Graph& graph, double aspect, const FormerPlaces& former,
                          const FormerPlaces& pins, const Progress& progress);

} // namespace carrel::network
