// A request as SPARQL graph patterns over dblp's vocabulary. Any thread.
#pragma once

#include "models/online/request.h"

namespace carrel {

class TopicDefinitions;

/// Between them, they bind `?s` to every publication that was asked for. Throws UsageError.
QStringList patternsOf(const FetchRequest& request, const TopicDefinitions& topics);

} // namespace carrel
