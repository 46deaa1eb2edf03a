// What a library imported, and the catalog derived from it. Any thread, and any number of processes.
#pragma once

#include "models/catalog/catalog.h"
#include "models/reading/reading.h"

#include <QDateTime>

#include <mutex>

namespace carrel {

struct Source {
    QString name;   ///< unique in its library: "hpc-dl.ttl"
    QString origin; ///< the path or address that it came from; a newer import with that filter replaces it
    QString filter; ///< the query that its records had to match, if any
    QDateTime imported;
    size_t records = 0;
    QString file;         ///< where its records are, below the library's folder
    bool damaged = false; ///< that file cannot be read, so its records are missing until it is imported again
    QString stamp;        ///< the size and times that its origin had, if that is a file
};

/// What to tell the user about a damaged source.
QString damageOf(const Source& source);

struct ImportReport {
    struct File {
        QString name;
        QString source; ///< empty if it became none
        ReadReport read;
    };
    std::vector<File> files;
    size_t added = 0;   ///< publications that are new to the library
    size_t merged = 0;  ///< records of a publication that is there already
    size_t dropped = 0; ///< publications that only a replaced copy had
    size_t leftOut = 0; ///< records that the filter did not keep

    /// Of all files, such as `&ReadReport::skipped`.
    size_t total(size_t ReadReport::* count) const;
};

/// What an import did, in a line: "2,845 publications added, 3 merged, 1 skipped".
QString summaryOf(const ImportReport& report);

struct ImportFilter {
    QString query;
    std::function<Selection(const Catalog&)> select;
};

struct Manifest;

class Sources {
public:
    explicit Sources(const QString& folder);

    struct State {
        std::vector<Source> sources;
        Catalog catalog;
    };
    /// Rebuilds the catalog first if it is missing, damaged or stale.
    State load(const Progress& progress = {});
    QByteArray revision() const;
    const QString& folder() const { return m_folder; }
    /// Whether nothing was ever imported.
    bool untouched() const;

    // Each of these changes all or nothing. An input's origin is its path or, if it is in memory and
    // has a path that is an address, that address.

    ImportReport import(std::span<const Input> inputs, const ImportFilter& filter, const Progress& progress);
    /// The sources that hold the whole of these files as they are now; none unless each has one.
    QStringList holdingUnchanged(std::span<const Input> inputs) const;
    /// Its records are kept aside for a week, so that `restore` can undo this.
    Source remove(const QString& name, const Progress& progress);
    void restore(const Source& source, const Progress& progress);

private:
    State open(const Manifest& manifest) const;
    State build(const Manifest& manifest, const Progress& progress) const;
    /// Makes `manifest` the library's, under the lock. A change passes `beforeSwap`; a mere rebuild does not.
    State commit(Manifest manifest, const Progress& progress,
                 const std::function<void(const State&)>& beforeSwap = {});

    QString m_folder;
    mutable std::mutex m_mutex;
    std::optional<std::pair<QString, State>> m_loaded; ///< with the name of its catalog
};

/// The publications that a source has a record of, and the sources of a publication, by place in the list.
Selection publicationsFrom(const Catalog& catalog, size_t source);
std::vector<size_t> sourcesOf(const Catalog& catalog, PublicationId id);

/// For each source, the number of works that it has a version of.
std::vector<uint32_t> sourceSizes(const Catalog& catalog, const Progress& progress = {});

} // namespace carrel
