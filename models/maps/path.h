// How two authors are connected: a shortest chain of joint papers through a whole catalog. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel::network {

struct PathStep {
    PersonId from{};
    PersonId to{};
    PublicationId paper{}; ///< of their joint papers, the latest with the fewest authors
    size_t jointPapers = 0;
};

/// No value if they are not connected, and no steps if they are one person.
std::optional<std::vector<PathStep>> shortestPath(const Catalog& catalog, PersonId from, PersonId to,
                                                  const Progress& progress = {});

/// “Title (SC 2020), and 2 more joint papers”
QString describe(const Catalog& catalog, const PathStep& step);

} // namespace carrel::network
