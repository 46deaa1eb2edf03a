// Makes one record of several that describe the same publication. Any thread.
#pragma once

#include "models/record/record.h"

#include <span>

namespace carrel {

/// The best value of each field, whatever the order of `records`, of which there is at least one.
Record merged(std::span<const Record> records);

} // namespace carrel
