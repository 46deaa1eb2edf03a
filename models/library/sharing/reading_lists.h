// A collection for people and for spreadsheets. Any thread.
#pragma once

#include "models/library/sharing/sharing.h"

namespace carrel {

/// Markdown, with a heading for each collection.
std::string readingListOf(const UserData& user, const CollectionExport& request);
/// A row for each paper of each collection.
std::string csvOf(const UserData& user, const CollectionExport& request);

} // namespace carrel
