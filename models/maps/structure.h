// Communities and centrality, by igraph. Any thread: calls take turns, as igraph is not thread-safe.
#pragma once

#include "models/maps/graph.h"

namespace carrel::network {

/// Divides the nodes with the Leiden algorithm, for weighted modularity at the options' resolution.
void findCommunities(Graph& graph, const Progress& progress = {});

/// For each node, the pairs of others whose shortest paths in the graph lead through it, with a share
/// for a pair that has several. Takes time in proportion to nodes times links.
std::vector<double> betweennessOf(const Graph& graph, const Progress& progress = {});

} // namespace carrel::network
