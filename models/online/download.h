// Gets records from dblp as something to import. It blocks: use it on a worker thread.
#pragma once

#include "models/base/progress.h"
#include "models/import/reading.h"
#include "models/online/endpoint.h"
#include "models/online/request.h"

namespace carrel {

class TopicDefinitions;

struct Download {
    Input input;         ///< Turtle, with the request's address as its path
    QString filter;      ///< the query to import it with
    QStringList missing; ///< the identifiers that the server does not know
};

/// Names the identifiers that are missing.
QString missingText(const Download& download);

constexpr int mostFetchedRecords = 300'000;

/// Gives all that was asked for, or throws: UsageError, Error (also when nothing matches) or Cancelled.
Download download(const FetchRequest& request, const TopicDefinitions& topics, const Endpoint& endpoint,
                  const Progress& progress);

} // namespace carrel
