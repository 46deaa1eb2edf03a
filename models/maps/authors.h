// Chooses the authors of a graph from all those of its papers. Any thread.
#pragma once

#include "models/maps/graph.h"

namespace carrel::network {

struct ChosenAuthors {
    std::vector<PersonId> people; ///< the most productive first
    size_t candidates = 0;
};

/// The most productive, or the closest to `options.centre`.
ChosenAuthors chooseAuthors(const Catalog& catalog, const Selection& papers, const NetworkOptions& options,
                            const Progress& progress);

} // namespace carrel::network
