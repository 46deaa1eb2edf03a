// The files of a library's catalog, and when a change of sources gets a small segment or a whole new catalog.
// Any thread. To write, hold the lock of the sources.
#pragma once

#include "models/catalog/catalog.h"
#include "models/catalog/stored_source.h"

namespace carrel {

/// The file by which the catalog of the sources with those ids is opened, as this Carrel builds it.
QString catalogPath(const QString& folder, std::span<const uint64_t> sourceIds);
/// Deletes all files of catalogs but those that the catalogs at these paths need.
void sweepCatalogs(const QString& folder, const QStringList& keptPaths);

/// Whether so much has changed since it was built whole that building it whole again would pay.
bool isWorthFolding(const Catalog& catalog);

class CatalogFiles {
public:
    /// Gives the records of a source that is no longer in the list, if they are still kept.
    using RemovedSourceFinder = std::function<std::optional<RecordPack>(uint64_t id)>;
    CatalogFiles(QString folder, SourceList sources, RemovedSourceFinder findRemoved = {});

    /// The catalog of the sources, unless it is missing or damaged. It shares what it can with `known`.
    std::optional<Catalog> open(const Catalog& known = {}) const;

    /// Whether `derive` would be quick from a whole build of those sources.
    bool isASmallStepFrom(const SourceList& earlier) const;

    // These write the catalog. In a folder that cannot be written they keep it in memory.

    /// From the catalog of other sources. If the two differ little, the time depends on the difference alone.
    Catalog derive(const Catalog& earlier, const Progress& progress = {}) const;
    /// From the sources alone. It needs no lock until it calls `beforeStoring`, which may throw to prevent
    /// that.
    Catalog build(const Progress& progress = {}, const std::function<void()>& beforeStoring = {}) const;

private:
    std::optional<RecordPack> findSource(uint64_t id) const;
    std::optional<Catalog> patch(const Catalog& earlier, const Progress& progress) const;
    std::shared_ptr<const Pack> store(const std::function<void(const ByteSink&)>& write,
                                      const std::function<void()>& beforeStoring = {}) const;

    QString m_folder;
    SourceList m_sources;
    std::unordered_map<uint64_t, size_t> m_places; ///< of the sources, by id
    RemovedSourceFinder m_findRemoved;
};

} // namespace carrel
