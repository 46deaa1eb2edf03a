// Names communities by the title words that set their papers apart. Any thread.
#pragma once

#include "models/maps/graph.h"

namespace carrel::network {

/// A community whose titles have nothing to say takes the name of its most productive author.
void nameCommunities(Graph& graph, const Progress& progress = {});

} // namespace carrel::network
