// Sorts out records that are the same in pairs, but perhaps not all together: an entry with little detail
// may fit two publications. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

/// The places of the records of each publication. Which records go together does not depend on their order.
std::vector<std::vector<size_t>> clustersOf(std::span<const Record> records);

} // namespace carrel
