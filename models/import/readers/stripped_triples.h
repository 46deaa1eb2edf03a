// Recovers records from dblp's N-Triples after a browser took every <IRI> for a tag. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel::reading {

/// Takes only what the literals establish. Throws Error if they establish no record.
std::vector<Record> recoverStrippedTriples(std::string_view text);

} // namespace carrel::reading
