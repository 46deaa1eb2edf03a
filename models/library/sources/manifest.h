// The list of a library's sources. Replacing its file is what makes an import or a removal happen.
#pragma once

#include "models/base/file_lock.h"
#include "models/library/sources/sources.h"

#include <QSet>

namespace carrel {

/// Hands out names that no source has.
class SourceNames {
public:
    explicit SourceNames(const std::vector<Source>& sources);
    /// `name`, or else "name (2)" and so on.
    QString take(const QString& name);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

struct Manifest {
    std::vector<Source> sources;
    std::vector<Source> removed; ///< with the time of removal as `imported`

    /// Empty if the folder has none. Throws Error if it is unreadable, or from a newer Carrel.
    static Manifest read(const QString& folder);
    static Manifest readFrom(const QString& path);
    void write(const QString& folder) const;

    /// The sources that came from the same place through the same filter.
    std::vector<Source> copiesOf(const Source& source) const;
    /// Whether a source, present or removed, has that `file`.
    bool lists(const QString& file) const;
    /// Of the files that hold their records.
    QSet<QString> paths() const;

    /// Adds it under a name that is free, and gives it with that name.
    Source add(Source source);
    /// The same for one of many, with the names that are taken kept at hand.
    Source add(Source source, SourceNames& names);
    /// Sets the `older` sources aside, and puts it in the place and under the name of the first.
    Source replace(std::span<const Source> older, Source source);
    /// Moves the source with that file among the removed.
    void setAside(const QString& file);
    /// Undoes that, in the place of its `newer` copies if there are any.
    void bringBack(const Source& source, std::span<const Source> newer);

    QString catalogPath(const QString& folder) const;
};

QString manifestPath(const QString& folder);

/// Held by whoever changes a library's sources or catalog.
QString sourcesLockPath(const QString& folder);
FileLock lockSources(const QString& folder, const Progress& progress);

} // namespace carrel
