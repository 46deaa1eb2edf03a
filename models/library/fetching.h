// Getting records from dblp into a library, as the window and `carrel fetch` do. It blocks; any thread.
#pragma once

#include "models/library/library.h"
#include "models/online/endpoint.h"
#include "models/online/request.h"

namespace carrel {

struct Fetched {
    ImportReport report;
    QString missing; ///< a sentence on the identifiers that the server does not know, if there are any
};

/// Downloads the records, and imports them as one source. Throws Error or Cancelled, with nothing changed.
Fetched fetchInto(Library& library, const FetchRequest& request, const Endpoint& endpoint,
                  const Progress& progress = {});

} // namespace carrel
