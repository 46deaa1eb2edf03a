#include "models/library/sources/sources.h"

#include "models/base/files.h"
#include "models/catalog/segments/segment.h"
#include "models/library/sources/copies.h"
#include "models/library/sources/record_files.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <set>

namespace carrel {
namespace {

constexpr int daysKeptAfterRemoval = 7;

RecordShelf shelfOf(const QString& folder, const std::vector<Source>& sources)
{
    RecordShelf shelf;
    for (const Source& source : sources)
        shelf.add(recordsOf(folder, source));
    return shelf;
}

bool isDamaged(const Catalog& catalog)
{
    return std::ranges::any_of(catalog.base().shelf().packs(),
                               [](const RecordPack& records) { return records.pack().damaged(); });
}

Catalog mapCatalog(const QString& folder, const Manifest& manifest)
{
    return Catalog(std::make_shared<Segment>(Pack::map(folder + u'/' + manifest.catalogName()),
                                             shelfOf(folder, manifest.sources)));
}

Catalog makeCatalog(const QString& folder, const Manifest& manifest, const Progress& progress)
{
    // The catalog is not synced: it is checked as it is read, and can be made again.
    const QString path = folder + u'/' + manifest.catalogName();
    QFile file(path + ".new");
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Catalog(Segment::inMemory(shelfOf(folder, manifest.sources), Merging::On, progress));
    const auto discard = qScopeGuard([&] { file.remove(); });
    buildCatalog(
        shelfOf(folder, manifest.sources), Merging::On,
        [&](std::string_view bytes) { writeAll(file, bytes); }, progress);
    moveFile(file.fileName(), path);
    return mapCatalog(folder, manifest);
}

/// While another copy of the list is about, that one may still need them.
void dropExpired(const QString& folder, Manifest& manifest)
{
    if (!conflictedCopiesOf(manifestPath(folder)).isEmpty())
        return;
    QStringList files;
    for (const Source& source : manifest.removed)
        if (source.imported.daysTo(QDateTime::currentDateTimeUtc()) > daysKeptAfterRemoval)
            files << source.file;
    markForSweep(folder, files);
    std::erase_if(manifest.removed, [&](const Source& source) { return files.contains(source.file); });
}

bool hasFileOf(std::span<const Source> sources, const Source& source)
{
    return std::ranges::count(sources, source.file, &Source::file) > 0;
}

} // namespace

Sources::Sources(QString folder, Follower follower)
    : m_folder(std::move(folder)), m_follower(std::move(follower))
{
}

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
    for (const Source& source : m_loaded->second.sources)
        if (source.damaged)
            revision += stampOfFile(m_folder + u'/' + source.file).toUtf8();
    return revision + (isDamaged(m_loaded->second.catalog) ? "!" : "");
}

std::optional<SourcesState> Sources::open(const Manifest& manifest)
{
    if (manifest.sources.empty())
        return SourcesState();
    const std::scoped_lock lock(m_mutex);
    try {
        if (!m_loaded || m_loaded->first != manifest.catalogName())
            m_loaded.emplace(manifest.catalogName(), SourcesState{{}, mapCatalog(m_folder, manifest)});
    } catch (const DamagedCatalog&) {
        return {};
    }
    m_loaded->second.sources = manifest.sources;
    return isDamaged(m_loaded->second.catalog) ? std::nullopt : std::optional(m_loaded->second);
}

SourcesState Sources::openOrBuild(Manifest& manifest, const Progress& progress)
{
    if (auto state = open(manifest))
        return *state;
    Catalog catalog;
    try {
        catalog = makeCatalog(m_folder, manifest, progress);
    } catch (const DamagedCatalog&) {
        for (Source& source : manifest.sources)
            source.damaged = !isWhole(m_folder, source);
        noteDamage(m_folder, manifest.sources);
        catalog = makeCatalog(m_folder, manifest, progress);
    }
    const std::scoped_lock lock(m_mutex);
    return m_loaded.emplace(manifest.catalogName(), SourcesState{manifest.sources, catalog}).second;
}

void Sources::commit(Manifest manifest, SourceChange change, const Progress& progress,
                     const std::function<void(const SourceChange&)>& beforeSwap)
{
    const auto follow = [&] {
        Manifest present = Manifest::read(m_folder);
        change.before = openOrBuild(present, progress);
        change.after = openOrBuild(manifest, progress);
        if (beforeSwap)
            beforeSwap(change);
        progress.check();
        if (m_follower)
            m_follower(change, progress);
    };
    try {
        follow();
    } catch (const DamagedCatalog&) {
        follow(); // with that catalog made anew
    }
    dropExpired(m_folder, manifest);
    manifest.write(m_folder);
    sweep(m_folder, manifest);
}

void Sources::remove(const QString& name, const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
    const auto found = std::ranges::find(manifest.sources, name, &Source::name);
    if (found == manifest.sources.end())
        throw UsageError(Tr::tr("There is no source “%1”.").arg(name));
    SourceChange change{.setAside = {*found}};
    manifest.setAside(change.setAside.front().file);
    commit(std::move(manifest), std::move(change), progress);
}

bool Sources::exchange(std::span<const Source> going, std::span<const Source> returning,
                       const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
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
                isImportedAgain |= overlapOf(m_folder, source, copy, progress) != Overlap::None;
        }
        if (!isImportedAgain || !replaced.empty())
            manifest.bringBack(source, replaced);
    }
    for (const Source& source : going)
        if (isPresent(source))
            manifest.setAside(source.file);
    commit(std::move(manifest), {}, progress);
    return true;
}

QStringList Sources::strays() const
{
    QStringList paths = conflictedCopiesOf(manifestPath(m_folder));
    const QStringList unlisted = unlistedRecordFiles(m_folder, Manifest::read(m_folder));
    // An import may have finished meanwhile.
    const Manifest latest = unlisted.isEmpty() ? Manifest() : Manifest::read(m_folder);
    for (const QString& file : unlisted)
        if (!latest.lists(file))
            paths << m_folder + u'/' + file;
    return paths;
}

size_t Sources::adoptStrays(const Progress& progress)
{
    const FileLock lock = lockSources(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
    const size_t before = manifest.sources.size();
    const QStringList rivals = conflictedCopiesOf(manifestPath(m_folder));
    for (const QString& path : rivals) {
        const Manifest rival = Manifest::readFrom(path);
        for (const Source& source : rival.sources)
            if (!manifest.lists(source.file) && QFile::exists(m_folder + u'/' + source.file))
                manifest.add(source);
        for (const Source& source : rival.removed)
            if (!manifest.lists(source.file))
                manifest.removed.push_back(source);
    }
    for (const QString& file : unlistedRecordFiles(m_folder, manifest)) {
        Source source{.name = "recovered", .origin = file, .file = file};
        source.imported = QFileInfo(m_folder + u'/' + file).lastModified().toUTC();
        source.records = isWhole(m_folder, source) ? recordsOf(m_folder, source).size() : 0;
        manifest.add(source);
    }
    const size_t adopted = manifest.sources.size() - before;
    if (adopted > 0 || !rivals.isEmpty())
        commit(std::move(manifest), {}, progress);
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

std::vector<size_t> sourcesOf(const Catalog& catalog, PublicationId id)
{
    std::vector<size_t> sources;
    const RecordShelf& shelf = catalog.base().shelf();
    if (const auto built = catalog.original(id))
        for (const uint32_t record : catalog.base().records[indexOf(*built)])
            sources.push_back(shelf.packOf(record));
    std::erase(sources, shelf.packs().size() - 1);
    std::ranges::sort(sources);
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    return sources;
}

Selection publicationsFrom(const Catalog& catalog, size_t source)
{
    return publicationsFrom(catalog, [source](size_t one) { return one == source; });
}

Selection publicationsFrom(const Catalog& catalog, const std::function<bool(size_t source)>& isWanted)
{
    const Segment& base = catalog.base();
    Selection wanted(base.shelf().size()); // of records
    for (size_t source = 0; source + 1 < base.shelf().packs().size(); ++source)
        if (const auto [first, last] = base.shelf().recordsOf(source); isWanted(source))
            wanted.insertRange(first, last);
    if (wanted.empty())
        return Selection(catalog.publicationCount());
    const auto records = base.records.values.all();
    const auto starts = base.records.starts.all();
    Selection selection = Selection::where(catalog.publicationCount(), [&](uint32_t index) {
        if (index >= base.size())
            return std::ranges::any_of(sourcesOf(catalog, PublicationId(index)), isWanted);
        return std::any_of(records.begin() + starts[index], records.begin() + starts[index + 1],
                           [&](uint32_t record) { return wanted.contains(PublicationId(record)); });
    });
    return selection &= catalog.allVersions();
}

std::vector<uint32_t> sourceSizes(const Catalog& catalog, const Progress& progress)
{
    std::vector<uint32_t> sizes(catalog.base().shelf().packs().size() - 1);
    std::set<std::pair<PublicationId, size_t>> throughVersions;
    catalog.allVersions().forEach([&](PublicationId id) {
        progress.check();
        const PublicationId work = catalog.workOf(id);
        for (const size_t source : sourcesOf(catalog, id))
            sizes[source] += work == id || (std::ranges::count(sourcesOf(catalog, work), source) == 0 &&
                                            throughVersions.emplace(work, source).second);
    });
    return sizes;
}

} // namespace carrel
