// The files of records in a library's folder: which are damaged, which may be deleted, and which nobody
// lists. A sync tool may bring or hide one at any time, so none is deleted for being unknown.
#pragma once

#include "models/catalog/storage/record_pack.h"
#include "models/library/sources/manifest.h"

namespace carrel {

/// The size and times of a file, which differ after any change. Empty if there is none.
QString stampOfFile(const QString& path);

/// Throws DamagedCatalog.
RecordPack recordsOf(const QString& folder, const Source& source);
/// Reads all of it.
bool isWhole(const QString& folder, const Source& source);

/// Sets `damaged` where a file is missing, or was found damaged and has not changed since.
void recallDamage(const QString& folder, std::vector<Source>& sources);
/// For `recallDamage`, if the folder can be written.
void noteDamage(const QString& folder, const std::vector<Source>& sources);

// These two are for the holder of the lock.

/// Lets the next sweep on this machine delete the files, unless the manifest lists them then.
void markForSweep(const QString& folder, const QStringList& files);
/// Deletes those files, and the catalogs of other lists of sources.
void sweep(const QString& folder, const Manifest& manifest);

/// The files that the manifest does not list, and that no import is working on.
QStringList unlistedRecordFiles(const QString& folder, const Manifest& manifest);

} // namespace carrel
