// Counts and lists drawn from all of the user's work. Any thread; they take time that grows with it.
#pragma once

#include "models/library/library.h"
#include "models/search/suggestions/suggest.h"

namespace carrel {

/// The works in each collection, with those below it, and with each tag.
std::map<ListId, size_t> listSizes(const UserData& user);

struct SearchCounts {
    size_t all = 0;
    size_t fresh = 0; ///< the hits that are new since it was last looked at
};

/// The hits of every saved search in a snapshot.
struct SavedSearchCounts {
    Snapshot snapshot;
    std::map<ListId, SearchCounts> bySearch;
};
/// It is quicker with the counts of an `earlier` snapshot.
SavedSearchCounts countSavedSearches(const Snapshot& snapshot, const SavedSearchCounts& earlier = {},
                                     const Progress& progress = {});

/// The reasons given for excluding from a collection, with how often; most often first.
std::vector<std::pair<QString, size_t>> exclusionReasons(const UserData& user, ListId collection);

/// For more like a collection's members, and unlike the papers excluded from it. Throws UsageError.
SuggestionRequest suggestionRequestFor(const UserData& user, const QString& collection);

} // namespace carrel
