// The files of records in a library's folder: which are damaged, which may be deleted, and which nobody
// lists. A sync tool may bring or hide one at any time, so none is deleted for being unknown.
#pragma once

#include "models/catalog/stored_source.h"
#include "models/library/sources/manifest.h"

#include <QHash>

#include <sys/stat.h>

namespace carrel {

/// The size and times of a file, which differ after any change. Empty if there is none.
QString stampOfFile(const QString& path);
QString stampOfFile(const struct stat& status);
qint64 millisecondsOf(const timespec& time);

// `Source::file` is the path of a file below the library's folder. For any part of that file but the first,
// "#" and the number of the part follow.
QString fileOfPart(const QString& path, size_t part);
QString pathOf(const Source& source);
/// See `StoredSource::id`.
uint64_t idOf(const Source& source);

/// Maps each file once, for as long as it is unchanged and in use. Any thread.
class RecordFiles {
public:
    explicit RecordFiles(QString folder) : m_folder(std::move(folder)) {}

    /// These throw DamagedCatalog. A source that is known to be damaged has no records.
    RecordPack recordsOf(const Source& source);
    SourceList recordsOf(std::span<const Source> sources);
    /// Reads all of it.
    bool isWhole(const Source& source);
    /// A source for each part of a file that no list has.
    std::vector<Source> recover(const QString& path);

private:
    std::shared_ptr<const Pack> packAt(const QString& path);

    QString m_folder;
    std::mutex m_mutex;
    QHash<QString, std::weak_ptr<const Pack>> m_packs; ///< by path and stamp
};

/// Sets `damaged` where a file is missing, or was found damaged and has not changed since.
void recallDamage(const QString& folder, std::vector<Source>& sources);
/// For `recallDamage`, if the folder can be written.
void noteDamage(const QString& folder, const std::vector<Source>& sources);

// These two are for the holder of the lock.

/// Lets the next sweep on this machine delete the files at those paths, unless the manifest lists them then.
void markForSweep(const QString& folder, const QStringList& paths);
/// Deletes those files, and the catalogs of other lists of sources.
void sweep(const QString& folder, const Manifest& manifest);

/// The paths of the files that the manifest does not list, and that no import is working on.
QStringList unlistedRecordFiles(const QString& folder, const Manifest& manifest);

} // namespace carrel
