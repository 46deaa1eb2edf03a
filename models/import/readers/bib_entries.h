// Divides a BibTeX file into entries and fields, and leaves their LaTeX as it is. One thread at a time.
//
// pandoc gives up at the first bad entry, and tells neither lines nor which fields it drops. This does.
#pragma once

#include "models/import/reader.h"

#include <map>

namespace carrel::reading {

struct BibEntry {
    qint64 line = 0;
    std::string type; ///< in lower case, as are the names of fields
    std::string key;
    std::map<std::string, std::string> fields; ///< without their outer braces, and with @strings put in
};

/// A file that can be gone through several times, even if it came from a pipe. Its text waits in the spool,
/// in pieces of whole entries, so that no more than one piece and the @strings are in memory.
class BibFile {
public:
    /// Reads all of `stream`. Throws Error or Cancelled.
    BibFile(rdf::Stream& stream, ImportState& shared);

    using VisitEntry = std::function<void(BibEntry& entry)>;
    /// Takes a remark for each entry that is not well formed.
    using VisitFault = std::function<void(const Remark& remark)>;
    void forEachEntry(const VisitEntry& visit, const VisitFault& visitFault = {}) const;

private:
    ImportState& m_shared;
    std::vector<Spool::Piece> m_pieces;
};

} // namespace carrel::reading
