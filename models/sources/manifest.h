// The list of a library's sources. Replacing its file is what makes an import or a removal happen.
#pragma once

#include "models/sources/sources.h"

#include <QFile>

namespace carrel {

struct Manifest {
    std::vector<Source> sources;
    std::vector<Source> removed; ///< with the time of removal as `imported`

    /// Empty if the folder has none. Throws Error if it is unreadable, or from a newer Carrel.
    static Manifest read(const QString& folder);
    void write(const QString& folder) const;

    /// The source that came from the same place through the same filter, or null.
    const Source* copyOf(const Source& source) const;
    /// Adds it under a name that is free, and gives that name.
    QString add(Source source);
    /// The same, in the place of all its older copies.
    QString replace(Source source);

    /// The file name of the catalog of exactly these sources, as this Carrel builds it.
    QString catalogName() const;
    /// Deletes the catalogs and records that it does not refer to. Call it under the lock.
    void sweep(const QString& folder) const;
};

/// Held by whoever changes a library's sources or catalog. The system frees it if its holder dies.
class SourcesLock {
public:
    /// Waits for it. In a folder that cannot be written nothing can change, so nothing is locked.
    SourcesLock(const QString& folder, const Progress& progress);

private:
    QFile m_file;
};

} // namespace carrel
