#include "models/library/sources/sources.h"

#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/catalog/catalog_files.h"
#include "models/library/sources/copies.h"
#include "models/library/sources/record_files.h"

#include <QDir>

#include <filesystem>

namespace carrel {
namespace {

constexpr int daysKeptAfterRemoval = 7;

enum class Mending { Later, Now };

/// While another copy of the list is about, that one may still need them.
void dropExpired(const QString& folder, Manifest& manifest)
{
    if (!conflictedCopiesOf(manifestPath(folder)).isEmpty())
        return;
    const auto hasExpired = [now = QDateTime::currentDateTimeUtc()](const Source& source) {
        return source.imported.daysTo(now) > daysKeptAfterRemoval;
    };
    QStringList paths;
    for (const Source& source : manifest.removed)
        if (hasExpired(source))
            paths << pathOf(source);
    markForSweep(folder, paths);
    std::erase_if(manifest.removed, hasExpired);
}

QString swapLockPath(const QString& folder)
{
    return folder + "/edits.lock";
}

bool hasFileOf(std::span<const Source> sources, const Source& source)
{
    return std::ranges::count(sources, source.file, &Source::file) > 0;
}

} // namespace

Sources::Sources(QString folder, Follower follower)
    : m_folder(std::move(folder)),
      m_follower(std::move(follower)),
      m_recordFiles(std::make_unique<RecordFiles>(m_folder))
{
}

Sources::~Sources() = default;

SourcesState Sources::load(const Progress& progress)
{
    if (auto state = open(Manifest::read(m_folder)))
        return *state;

    // Another process may have been in the middle of a change.
    const FileLock lock = lockSources(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
    const SourcesState state = openOrBuild(manifest, progress);
    sweep(m_folder, manifest);
    return state;
}

SourcesState Sources::loadWithoutMending(const Progress& progress)
{
    const Manifest manifest = Manifest::read(m_folder);
    if (auto state = open(manifest))
        return *state;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_loaded && m_loaded->state.sources == manifest.sources)
            return m_loaded->state;
    }
    return load(progress);
}

void Sources::whileTheyStay(const std::function<void(SourcesState)>& work, const Progress& progress)
{
    // Loading may wait for a change, which in turn waits for the lock. So it comes first.
    for (Mending mending = Mending::Later;;) {
        SourcesState state = mending == Mending::Later ? loadWithoutMending(progress) : load(progress);
        const FileLock lock(swapLockPath(m_folder), progress);
        if (!std::ranges::equal(Manifest::read(m_folder).sources, state.sources, {}, &Source::file,
                                &Source::file))
            continue;
        try {
            work(std::move(state));
            return;
        } catch (const DamagedCatalog&) {
            if (std::exchange(mending, Mending::Now) == Mending::Now)
                throw;
        }
    }
}

bool Sources::untouched() const
{
    return !QFile::exists(manifestPath(m_folder));
}

QByteArray Sources::revision() const
{
    // Each new manifest is a new file, and so has a time of its own.
    std::error_code absent;
    const auto written =
        std::filesystem::last_write_time(QFile::encodeName(manifestPath(m_folder)).toStdString(), absent);
    QByteArray revision = QByteArray::number(qint64(written.time_since_epoch().count()));
    const std::scoped_lock lock(m_mutex);
    if (!m_loaded)
        return revision;
    const auto& [sources, catalog] = m_loaded->state;
    for (const Source& source : sources)
        if (source.damaged)
            revision += stampOfFile(m_folder + u'/' + pathOf(source)).toUtf8();
    revision += stampOfFile(Manifest{sources}.catalogPath(m_folder)).toUtf8(); // a fold replaces that file
    return catalog.isDamaged() ? revision + '!' : revision;
}

QString Sources::keyOf(const Manifest& manifest) const
{
    uint64_t digest = 0;
    for (const Source& source : manifest.sources)
        digest = hashOf(std::to_string(idOf(source)), digest);
    return QString::number(digest) + u' ' + stampOfFile(manifest.catalogPath(m_folder));
}

CatalogFiles Sources::catalogFilesOf(const Manifest& manifest) const
{
    QHash<quint64, Source> removed;
    for (const Source& source : manifest.removed)
        removed.insert(idOf(source), source);
    const auto findRemoved = [this, removed](uint64_t id) -> std::optional<RecordPack> {
        try {
            return removed.contains(id) ? std::optional(m_recordFiles->recordsOf(removed[id])) : std::nullopt;
        } catch (const Error&) {
            return {}; // its catalog can do without it
        }
    };
    return {m_folder, m_recordFiles->recordsOf(manifest.sources), findRemoved};
}

SourcesState Sources::remember(const Manifest& manifest, const Catalog& catalog)
{
    const std::scoped_lock lock(m_mutex);
    return m_loaded.emplace(Loaded{keyOf(manifest), {manifest.sources, catalog}}).state;
}

std::optional<SourcesState> Sources::open(const Manifest& manifest)
{
    if (manifest.sources.empty())
        return SourcesState();
    const std::scoped_lock lock(m_mutex);
    const QString key = keyOf(manifest);
    const Catalog known = m_loaded ? m_loaded->state.catalog : Catalog();
    if (m_loaded && m_loaded->key == key) {
        m_loaded->state.sources = manifest.sources;
        return known.isDamaged() ? std::nullopt : std::optional(m_loaded->state);
    }
    try {
        if (const std::optional<Catalog> catalog = catalogFilesOf(manifest).open(known))
            return m_loaded.emplace(Loaded{key, {manifest.sources, *catalog}}).state;
    } catch (const DamagedCatalog&) {
        return {}; // a build finds out which source it is
    }
    return {};
}

SourcesState Sources::openOrBuild(Manifest& manifest, const Progress& progress)
{
    if (auto state = open(manifest))
        return *state;
    const Catalog catalog = makeCatalog(manifest, {}, progress);
    return remember(manifest, catalog);
}

Catalog Sources::makeCatalog(Manifest& manifest, const Catalog& earlier, const Progress& progress)
{
    if (manifest.sources.empty())
        return {};
    try {
        return catalogFilesOf(manifest).derive(earlier, progress);
    } catch (const DamagedCatalog&) {
        for (Source& source : manifest.sources)
            source.damaged = !m_recordFiles->isWhole(source);
        noteDamage(m_folder, manifest.sources);
        return catalogFilesOf(manifest).build(progress);
    }
}

void Sources::commit(Manifest present, Manifest manifest, SourceChange change, const Progress& progress,
                     const std::function<void(const SourceChange&)>& beforeSwap)
{
    std::optional<FileLock> noEdits;
    const auto follow = [&](bool mayUseEarlier) {
        noEdits.reset();
        change.before = openOrBuild(present, progress);
        const Catalog earlier = mayUseEarlier ? change.before.catalog : Catalog();
        const bool staysAsItIs = keyOf(manifest) == keyOf(present);
        const Catalog catalog =
            staysAsItIs ? change.before.catalog : makeCatalog(manifest, earlier, progress);
        change.after = {manifest.sources, catalog};
        if (beforeSwap)
            beforeSwap(change);
        progress.check();
        noEdits.emplace(swapLockPath(m_folder), progress);
        if (m_follower)
            m_follower(change, progress);
    };
    try {
        follow(true);
    } catch (const DamagedCatalog&) {
        follow(false);
    }
    dropExpired(m_folder, manifest);
    manifest.write(m_folder);
    remember(manifest, change.after.catalog);
    noEdits.reset();
    sweep(m_folder, manifest);
}

void Sources::fold(const Progress& progress)
{
    struct Overtaken {};
    const Manifest folded = Manifest::read(m_folder);
    std::optional<FileLock> lock;
    Manifest present;
    const auto lockUnlessOvertaken = [&] {
        lock.emplace(sourcesLockPath(m_folder), progress);
        present = Manifest::read(m_folder);
        if (const auto state = open(present); !state || !isWorthFolding(state->catalog))
            throw Overtaken();
        if (!catalogFilesOf(present).isASmallStepFrom(m_recordFiles->recordsOf(folded.sources)))
            throw Overtaken();
    };
    try {
        Catalog catalog = catalogFilesOf(folded).build(progress, lockUnlessOvertaken);
        // What has changed meanwhile goes on top. The old catalog may be broken by now, so this is not
        // stopped.
        if (present.sources != folded.sources)
            catalog = makeCatalog(present, catalog, {});
        remember(present, catalog);
        sweep(m_folder, present);
    } catch (const Overtaken&) {
        return; // by a whole build, or by so many changes that the next one had better start anew
    }
}

void Sources::remove(const QString& name, const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    const Manifest present = Manifest::read(m_folder);
    Manifest manifest = present;
    const auto found = std::ranges::find(manifest.sources, name, &Source::name);
    if (found == manifest.sources.end())
        throw UsageError(Tr::tr("There is no source “%1”.").arg(name));
    SourceChange change{.setAside = {*found}};
    manifest.setAside(change.setAside.front().file);
    commit(present, std::move(manifest), std::move(change), progress);
}

bool Sources::exchange(std::span<const Source> going, std::span<const Source> returning,
                       const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    const Manifest present = Manifest::read(m_folder);
    Manifest manifest = present;
    const auto isPresent = [&](const Source& source) { return hasFileOf(manifest.sources, source); };
    const auto isKept = [&](const Source& source) { return hasFileOf(manifest.removed, source); };
    if (!std::ranges::all_of(going, isPresent) || !std::ranges::all_of(returning, isKept))
        return false;

    for (const Source& source : returning) {
        std::vector<Source> replaced;
        bool isImportedAgain = false;
        for (const Source& copy : manifest.copiesOf(source)) {
            if (hasFileOf(going, copy))
                replaced.push_back(copy);
            else if (!hasFileOf(returning, copy))
                isImportedAgain |= overlapOf(*m_recordFiles, source, copy, progress) != Overlap::None;
        }
        if (!isImportedAgain || !replaced.empty())
            manifest.bringBack(source, replaced);
    }
    for (const Source& source : going)
        if (isPresent(source))
            manifest.setAside(source.file);
    commit(present, std::move(manifest), {}, progress);
    return true;
}

QStringList Sources::strays() const
{
    QStringList paths = conflictedCopiesOf(manifestPath(m_folder));
    const QStringList unlisted = unlistedRecordFiles(m_folder, Manifest::read(m_folder));
    // An import may have finished meanwhile.
    const Manifest latest = unlisted.isEmpty() ? Manifest() : Manifest::read(m_folder);
    for (const QString& path : unlisted)
        if (!latest.paths().contains(path))
            paths << m_folder + u'/' + path;
    return paths;
}

size_t Sources::adoptStrays(const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    const Manifest present = Manifest::read(m_folder);
    Manifest manifest = present;
    const QStringList rivals = conflictedCopiesOf(manifestPath(m_folder));
    for (const QString& path : rivals) {
        const Manifest rival = Manifest::readFrom(path);
        for (const Source& source : rival.sources)
            if (!manifest.lists(source.file) && QFile::exists(m_folder + u'/' + pathOf(source)))
                manifest.add(source);
        for (const Source& source : rival.removed)
            if (!manifest.lists(source.file))
                manifest.removed.push_back(source);
    }
    for (const QString& path : unlistedRecordFiles(m_folder, manifest))
        for (const Source& source : m_recordFiles->recover(path))
            manifest.add(source);
    const size_t adopted = manifest.sources.size() - present.sources.size();
    if (adopted > 0 || !rivals.isEmpty())
        commit(present, std::move(manifest), {}, progress);
    for (const QString& path : rivals)
        shelveMerged(m_folder, path);
    return adopted;
}

QString damageOf(const Source& source)
{
    return Tr::
        tr("The stored copy of “%1” is damaged, so its records are missing. Import it again, or remove it.")
            .arg(source.name);
}

} // namespace carrel
