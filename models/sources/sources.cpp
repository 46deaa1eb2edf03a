#include "models/sources/sources.h"

#include "models/base/files.h"
#include "models/catalog/segment.h"
#include "models/sources/manifest.h"

#include <QFileInfo>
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
        shelf.add(source.damaged ? RecordPack::of({}) : RecordPack(Pack::map(folder + u'/' + source.file)));
    return shelf;
}

bool isWhole(const QString& path)
{
    try {
        const RecordPack records(Pack::map(path));
        for (size_t index = 0; index < records.size(); ++index)
            records.bytes(index);
        return true;
    } catch (const DamagedCatalog&) {
        return false;
    }
}

bool isDamaged(const Catalog& catalog)
{
    return std::ranges::any_of(catalog.base().shelf().packs(),
                               [](const RecordPack& records) { return records.pack().damaged(); });
}

} // namespace

Sources::Sources(const QString& folder) : m_folder(folder) {}

Sources::State Sources::load(const Progress& progress)
{
    Manifest manifest = Manifest::read(m_folder);
    if (manifest.sources.empty())
        return {};
    const auto tryOpen = [&]() -> std::optional<State> {
        const std::scoped_lock lock(m_mutex);
        if (m_loaded && m_loaded->first == manifest.catalogName())
            return isDamaged(m_loaded->second.catalog) ? std::nullopt : std::optional(m_loaded->second);
        try {
            return m_loaded.emplace(manifest.catalogName(), open(manifest)).second;
        } catch (const DamagedCatalog&) {
            return std::nullopt;
        }
    };
    if (auto state = tryOpen())
        return *state;

    // Another process may have been in the middle of a change.
    const SourcesLock lock(m_folder, progress);
    manifest = Manifest::read(m_folder);
    if (auto state = tryOpen())
        return *state;
    return commit(std::move(manifest), progress);
}

bool Sources::untouched() const
{
    return !QFile::exists(m_folder + "/sources.json");
}

QByteArray Sources::revision() const
{
    // Each new manifest is a new file, and so has a time of its own.
    std::error_code absent;
    const auto written =
        std::filesystem::last_write_time(QFile::encodeName(m_folder + "/sources.json").toStdString(), absent);
    const std::scoped_lock lock(m_mutex);
    return QByteArray::number(qint64(written.time_since_epoch().count())) +
           (m_loaded && isDamaged(m_loaded->second.catalog) ? "!" : "");
}

Sources::State Sources::open(const Manifest& manifest) const
{
    return {manifest.sources,
            Catalog(std::make_shared<Segment>(Pack::map(m_folder + u'/' + manifest.catalogName()),
                                              shelfOf(m_folder, manifest.sources)))};
}

Sources::State Sources::build(const Manifest& manifest, const Progress& progress) const
{
    // The catalog is not synced: it is checked as it is read, and can be made again.
    const QString path = m_folder + u'/' + manifest.catalogName();
    QFile file(path + ".new");
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return {manifest.sources,
                Catalog(Segment::inMemory(shelfOf(m_folder, manifest.sources), Merging::On, progress))};
    const auto discard = qScopeGuard([&] { file.remove(); });
    buildCatalog(
        shelfOf(m_folder, manifest.sources), Merging::On,
        [&](std::string_view bytes) { writeAll(file, bytes); }, progress);
    if (std::rename(QFile::encodeName(file.fileName()).constData(), QFile::encodeName(path).constData()) != 0)
        throw cannotWrite(path, qt_error_string());
    return open(manifest);
}

Sources::State Sources::commit(Manifest manifest, const Progress& progress,
                               const std::function<void(const State&)>& beforeSwap)
{
    std::optional<State> state;
    try {
        state = build(manifest, progress);
    } catch (const DamagedCatalog&) {
        for (Source& source : manifest.sources)
            source.damaged = !isWhole(m_folder + u'/' + source.file);
        state = build(manifest, progress);
    }
    if (beforeSwap)
        beforeSwap(*state);
    // A mere rebuild is of use even where nothing can be written.
    if (beforeSwap || QFileInfo(m_folder).isWritable()) {
        std::erase_if(manifest.removed, [](const Source& source) {
            return source.imported.daysTo(QDateTime::currentDateTimeUtc()) > daysKeptAfterRemoval;
        });
        progress.check();
        manifest.write(m_folder);
        manifest.sweep(m_folder);
    }
    const std::scoped_lock lock(m_mutex);
    return m_loaded.emplace(manifest.catalogName(), *state).second;
}

Source Sources::remove(const QString& name, const Progress& progress)
{
    const SourcesLock lock(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
    const auto found = std::ranges::find(manifest.sources, name, &Source::name);
    if (found == manifest.sources.end())
        throw Error(Tr::tr("There is no source “%1”.").arg(name));
    Source source = *found;
    manifest.sources.erase(found);
    manifest.removed.emplace_back(source).imported = QDateTime::currentDateTimeUtc();
    commit(std::move(manifest), progress, [](const State&) {});
    return source;
}

void Sources::restore(const Source& source, const Progress& progress)
{
    const SourcesLock lock(m_folder, progress);
    Manifest manifest = Manifest::read(m_folder);
    if (std::erase_if(manifest.removed, [&](const Source& one) { return one.file == source.file; }) == 0)
        throw Error(Tr::tr("The records of “%1” are no longer kept. Import it again.").arg(source.name));
    if (!manifest.copyOf(source))
        manifest.add(source);
    commit(std::move(manifest), progress, [](const State&) {});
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
    const Segment& base = catalog.base();
    const auto [first, last] = base.shelf().recordsOf(source);
    const auto records = base.records.values.all();
    const auto starts = base.records.starts.all();
    Selection selection =
        Selection::where(catalog.publicationCount(), [&, first = first, last = last](uint32_t index) {
            if (index >= base.size())
                return std::ranges::count(sourcesOf(catalog, PublicationId(index)), source) > 0;
            return std::any_of(records.begin() + starts[index], records.begin() + starts[index + 1],
                               [&](uint32_t record) { return record >= first && record < last; });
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
