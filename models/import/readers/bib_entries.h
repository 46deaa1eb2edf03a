// Divides a BibTeX file into entries and fields, and leaves their LaTeX as it is. Any thread.
//
// pandoc gives up at the first bad entry, and tells neither lines nor which fields it drops. This does.
#pragma once

#include "models/import/reading.h"

#include <map>

namespace carrel::reading {

struct BibEntry {
    qint64 line = 0;
    std::string type; ///< in lower case, as are the names of fields
    std::string key;
    std::map<std::string, std::string> fields; ///< without their outer braces, and with @strings put in
};

/// Adds a remark for each entry that is not well formed.
std::vector<BibEntry> bibEntriesOf(std::string_view text, std::vector<Remark>& remarks);

} // namespace carrel::reading
