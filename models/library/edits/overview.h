// Counts and lists drawn from all of the user's work. Any thread; they take time that grows with it.
#pragma once

#include "models/library/library.h"
#include "models/search/suggestions/suggest.h"

namespace carrel {

/// The works in each collection, with those below it, and with each tag.
std::map<ListId, size_t> listSizes(const UserData& user);

/// How far a set of publications has been screened for a collection.
struct Screening {
    size_t found = 0;
    size_t included = 0;
    size_t excluded = 0;
    size_t screened() const { return included + excluded; }
};
Screening screeningOf(const Snapshot& snapshot, const Selection& found, const QString& collection);
/// The query for what has no verdict yet.
QString unscreenedTerms(const QString& collection);

/// The reasons given for excluding from a collection, with how often; most often first.
std::vector<std::pair<QString, size_t>> exclusionReasons(const UserData& user, ListId collection);

/// For more like a collection's members, and unlike the papers excluded from it. Throws UsageError.
Wish wishFor(const UserData& user, const QString& collection);

} // namespace carrel
