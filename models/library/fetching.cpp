#include "models/library/fetching.h"

#include "models/library/opening.h"
#include "models/online/download.h"

namespace carrel {

Fetched fetchInto(Library& library, const FetchRequest& request, const Endpoint& endpoint,
                  const Progress& progress)
{
    const Download got = download(request, TopicDefinitions::load(library.folder()), endpoint, progress);
    Fetched fetched{importInputs(library, {&got.input, 1}, got.filter, progress)};
    if (!got.missing.isEmpty())
        fetched.missing = missingText(got);
    return fetched;
}

} // namespace carrel
