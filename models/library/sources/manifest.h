// The list of a library's sources. Replacing its file is what makes an import or a removal happen.
#pragma once

#include "models/base/file_lock.h"
#include "models/library/sources/sources.h"

namespace carrel {

struct Manifest {
    std::vector<Source> sources;
    std::vector<Source> removed; ///< with the time of removal as `imported`

    /// Empty if the folder has none. Throws Error if it is unreadable, or from a newer Carrel.
    static Manifest read(const QString& folder);
    static Manifest readFrom(const QString& path);
    void write(const QString& folder) const;

    /// The sources that came from the same place through the same filter.
    std::vector<Source> copiesOf(const Source& source) const;
    /// Whether a source, present or removed, has its records in that file.
    bool lists(const QString& file) const;

    /// Adds it under a name that is free, and gives it with that name.
    Source add(Source source);
    /// Sets the `older` sources aside, and puts it in the place and under the name of the first.
    Source replace(std::span<const Source> older, Source source);
    /// Moves the source with that file among the removed.
    void setAside(const QString& file);
    /// Undoes that, in the place of its `newer` copies if there are any.
    void bringBack(const Source& source, std::span<const Source> newer);

    /// The file name of the catalog of exactly these sources, as this Carrel builds it.
    QString catalogName() const;
};

QString manifestPath(const QString& folder);

/// Held by whoever changes a library's sources or catalog.
FileLock lockSources(const QString& folder, const Progress& progress);

} // namespace carrel
