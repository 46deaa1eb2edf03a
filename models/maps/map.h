// A co-author map: a graph, and where its nodes are. Plain values; any thread.
#pragma once

#include "models/maps/graph.h"

#include <QPointF>

namespace carrel::network {

/// In the map's own units, where a node of average size has a radius of about 1.
struct Place {
    QPointF at;
    double radius = 1;
    bool pinned = false;
};

constexpr int communityColourCount = 8;
constexpr int noColour = -1;

/// Width over height of a map that has a page or a whole window to fill.
constexpr double landscape = 1.5;

struct NetworkMap {
    std::shared_ptr<const Graph> graph = std::make_shared<Graph>();
    std::vector<Place> places; ///< of each node
    std::vector<int> colours;  ///< of each community; the smallest have `noColour`
    double aspect = landscape;
};

/// For each node, the same author's in an earlier graph.
using Predecessors = std::vector<std::optional<NodeIndex>>;
Predecessors predecessorsIn(const Graph& earlier, const Graph& graph);

/// The graph with its communities and their names.
Graph makeGraph(const Catalog& catalog, const Selection& selection, const NetworkOptions& options,
                const Progress& progress = {});

/// The same graph always gives the same map, unless it shares most of its authors with `previous`: then
/// they stay near their places and communities keep their colours. Pinned authors stay where they are.
NetworkMap makeMap(std::shared_ptr<const Graph> graph, double aspect = landscape,
                   const NetworkMap& previous = {}, const Progress& progress = {});

} // namespace carrel::network
