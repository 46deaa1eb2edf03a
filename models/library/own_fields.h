// Completes a query with the names of one library: its collections, tags, sources and so on. Any thread.
#pragma once

#include "models/search/completion.h"

namespace carrel {

struct Snapshot;

std::vector<Completion> completionsFor(const QString& beforeCursor, const Snapshot& snapshot);

} // namespace carrel
