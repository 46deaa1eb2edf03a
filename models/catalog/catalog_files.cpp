#include "models/catalog/catalog_files.h"

#include "models/base/files.h"
#include "models/catalog/patching/small_segment.h"
#include "models/catalog/segments/build.h"

#include <QDir>
#include <QSet>

// Each segment is a file that is named after all the sources which the catalog has with it on top. It holds
// the name of the one below it. None is synced to disk: each is checked as it is read, and can be made again.

namespace carrel {
namespace {

constexpr size_t mostSmallSegments = 8;

QString segmentPath(const QString& folder, uint64_t name)
{
    return folder + QString("/%1.catalog").arg(qulonglong(name), 16, 16, QChar(u'0'));
}

/// Calls `visit(path, pack, header)` for the segment at `path` and each below it. Throws DamagedCatalog if
/// one is missing, or is not what the one above it was built on.
void walkDown(const QString& folder, QString path, const auto& visit)
{
    std::optional<uint64_t> expectedStamp;
    while (true) {
        const std::shared_ptr<const Pack> pack = Pack::map(path);
        const SegmentHeader header = Segment(pack).header();
        if (header.stamp != expectedStamp.value_or(header.stamp))
            throw DamagedCatalog();
        visit(path, pack, header);
        if (header.depth == 0)
            return;
        path = segmentPath(folder, header.nameBelow);
        expectedStamp = header.stampBelow;
    }
}

bool hasAllItsSources(const Segment& segment)
{
    return std::ranges::all_of(segment.shelf().packs(), &RecordPack::pack);
}

/// What it would cost to build it again.
size_t weightOf(const Segment& segment)
{
    return segment.size() + segment.hidden.size();
}

/// The number of records that come or go on the way from `earlier` to `sources`.
size_t recordsChanged(const SourceList& earlier, const SourceList& sources)
{
    std::unordered_map<uint64_t, size_t> differing;
    for (const StoredSource& source : sources)
        differing[source.id] = source.records.size();
    for (const StoredSource& source : earlier)
        if (differing.erase(source.id) == 0)
            differing[source.id] = source.records.size();
    size_t changed = 0;
    for (const auto& [id, records] : differing)
        changed += records;
    return changed;
}

/// Whether the records of all sources of the top segment are at hand, as they have to be for a patch. Those
/// of a removed source are not kept for ever.
bool canBePatched(std::span<const std::shared_ptr<const Segment>> segments)
{
    std::set<uint64_t> missing;
    for (const auto& segment : segments)
        for (size_t place = 0; place < segment->sources.size(); ++place)
            if (!segment->shelf().packs()[place].pack())
                missing.insert(segment->sources[place].id);
    return std::ranges::none_of(segments.back()->sources.all(),
                                [&](const SourceSize& source) { return missing.contains(source.id); });
}

bool isSmallChange(size_t records, size_t publications)
{
    constexpr size_t alwaysSmall = 20;
    constexpr size_t neverSmall = 100'000;
    return records <= std::clamp<size_t>(publications / 40, alwaysSmall, neverSmall);
}

/// How many of the segments stay as they are. The others are folded into the new one.
size_t segmentsKept(std::span<const std::shared_ptr<const Segment>> segments, size_t changed)
{
    constexpr size_t alwaysFolded = 100;
    size_t kept = segments.size();
    size_t weight = changed;
    while (kept > 1 && weight + weightOf(*segments[kept - 1]) <= alwaysFolded)
        weight += weightOf(*segments[--kept]);
    if (kept <= mostSmallSegments)
        return kept;
    // A segment is built again only along with as much again, so no record is indexed more than a few times.
    do
        weight += weightOf(*segments[--kept]);
    while (kept > 1 && weightOf(*segments[kept - 1]) <= weight);
    return kept;
}

} // namespace

QString catalogPath(const QString& folder, std::span<const uint64_t> sourceIds)
{
    return segmentPath(folder, digestOfSources(sourceIds));
}

void sweepCatalogs(const QString& folder, const QStringList& keptPaths)
{
    QSet<QString> kept;
    for (const QString& top : keptPaths) {
        try {
            walkDown(folder, top,
                     [&](const QString& path, auto&, auto&) { kept << QFileInfo(path).fileName(); });
        } catch (const Error&) {
            continue; // there is no such catalog
        }
    }
    // Only names that Carrel makes are touched: the folder may be one that the user keeps other things in.
    const QString madeName = QString("[0-9a-f]").repeated(16) + ".catalog";
    QDir library(folder);
    for (const QString& file : library.entryList({madeName}, QDir::Files))
        if (!kept.contains(file))
            library.remove(file);
    // Some file systems give a name even to an unfinished file, which a fold may be writing to.
    constexpr int secondsUntilAbandoned = 3'600;
    for (const QFileInfo& file : library.entryInfoList({madeName + ".new*"}, QDir::Files))
        if (file.lastModified().secsTo(QDateTime::currentDateTime()) > secondsUntilAbandoned)
            library.remove(file.fileName());
}

bool isWorthFolding(const Catalog& catalog)
{
    constexpr size_t neverWorthIt = 1'000;
    const Stack& stack = catalog.stack();
    size_t weight = 0;
    for (const auto& segment : stack.built().subspan(1))
        weight += weightOf(*segment);
    return weight > std::max<size_t>(stack.large().size() / 8, neverWorthIt);
}

CatalogFiles::CatalogFiles(QString folder, SourceList sources, RemovedSourceFinder findRemoved)
    : m_folder(std::move(folder)), m_sources(std::move(sources)), m_findRemoved(std::move(findRemoved))
{
    for (size_t place = 0; place < m_sources.size(); ++place)
        m_places[m_sources[place].id] = place;
}

std::optional<RecordPack> CatalogFiles::findSource(uint64_t id) const
{
    if (const auto present = m_places.find(id); present != m_places.end())
        return m_sources[present->second].records;
    return m_findRemoved ? m_findRemoved(id) : std::nullopt;
}

std::optional<Catalog> CatalogFiles::open(const Catalog& known) const
{
    const auto knownSegments = known.stack().built();
    SegmentList segments;
    const auto addSegment = [&](const QString&, const auto& pack, const SegmentHeader& header) {
        const auto same = header.depth < knownSegments.size() ? knownSegments[header.depth] : nullptr;
        if (same && same->header().stamp == header.stamp && hasAllItsSources(*same) && !known.isDamaged())
            segments.push_back(same);
        else
            segments.push_back(
                std::make_shared<Segment>(pack, std::bind_front(&CatalogFiles::findSource, this)));
    };
    try {
        walkDown(m_folder, segmentPath(m_folder, digestOfSources(m_sources)), addSegment);
        std::ranges::reverse(segments);
        if (!hasAllItsSources(*segments.back()))
            return {};
        return Catalog(Stack(segments, m_sources));
    } catch (const DamagedCatalog&) {
        return {};
    }
}

bool CatalogFiles::isASmallStepFrom(const SourceList& earlier) const
{
    size_t records = 0;
    for (const StoredSource& source : earlier)
        records += source.records.size();
    // Of these records, many may be one publication.
    return isSmallChange(recordsChanged(earlier, m_sources), records / 2);
}

Catalog CatalogFiles::derive(const Catalog& earlier, const Progress& progress) const
{
    try {
        if (const std::optional<Catalog> patched = patch(earlier, progress))
            return *patched;
    } catch (const TooLargeToPatch&) {
        return build(progress);
    }
    return build(progress);
}

std::optional<Catalog> CatalogFiles::patch(const Catalog& earlier, const Progress& progress) const
{
    const auto built = earlier.stack().built();
    if (earlier.isDamaged() || built.front()->size() == 0)
        return {};
    // The way back from a change is a catalog that is there already.
    const uint64_t name = digestOfSources(m_sources);
    const auto same =
        std::ranges::find(built, name, [](const auto& segment) { return segment->header().name; });
    if (same != built.end())
        return open(earlier);

    const size_t changed = recordsChanged(earlier.stack().sources(), m_sources);
    if (!isSmallChange(changed, built.front()->size()) || !canBePatched(built))
        return {};
    size_t kept = segmentsKept(built, changed);
    while (!canBePatched(built.first(kept)))
        ++kept;
    if (kept > 2 * mostSmallSegments)
        return {};
    SegmentList segments(built.begin(), built.begin() + std::ptrdiff_t(kept));
    const auto pack =
        store([&](const ByteSink& sink) { buildSmallSegment(Stack(segments), m_sources, sink, progress); });
    segments.push_back(std::make_shared<Segment>(pack, std::bind_front(&CatalogFiles::findSource, this)));
    return Catalog(Stack(segments, m_sources));
}

Catalog CatalogFiles::build(const Progress& progress, const std::function<void()>& beforeStoring) const
{
    const auto pack =
        store([&](const ByteSink& sink) { buildLargeSegment(m_sources, Merging::On, sink, progress); },
              beforeStoring);
    return Catalog(Stack({std::make_shared<Segment>(pack, std::bind_front(&CatalogFiles::findSource, this))},
                         m_sources));
}

std::shared_ptr<const Pack> CatalogFiles::store(const std::function<void(const ByteSink&)>& write,
                                                const std::function<void()>& beforeStoring) const
{
    const QString path = segmentPath(m_folder, digestOfSources(m_sources));
    if (!QFileInfo(m_folder).isWritable())
        return packInMemory(write);
    writePack(path, write, beforeStoring);
    return Pack::map(path);
}

} // namespace carrel
