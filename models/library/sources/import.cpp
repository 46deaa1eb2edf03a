// Reads inputs into new sources, and counts what they brought.
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/segments/segment.h"
#include "models/library/sources/copies.h"
#include "models/library/sources/intake.h"
#include "models/library/sources/record_files.h"
#include "models/library/sources/succession.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <future>

namespace carrel {
namespace {

/// Text that came from nowhere gets its file as its origin, so that nothing replaces it.
QString originOf(const Input& input, const Source& source)
{
    if (input.bytes)
        return input.path.isEmpty() ? source.file : input.path;
    const QFileInfo file(input.path);
    return input.path == "-" || !file.isFile() ? source.file : file.canonicalFilePath();
}

QString stampOf(const Input& input)
{
    return input.bytes || input.path == "-" ? QString() : stampOfFile(input.path);
}

/// The list of sources as an import changes it.
class Entering {
public:
    Entering(QString folder, Manifest present, Progress progress)
        : m_folder(std::move(folder)), m_manifest(std::move(present)), m_progress(std::move(progress))
    {
    }

    const Manifest& manifest() const { return m_manifest; }
    const SourceChange& change() const { return m_change; }

    /// Gives the name that the source has then.
    QString enter(Source source, const Input& input, ReadReport& read)
    {
        std::vector<Source> older;
        for (const Source& copy : m_manifest.copiesOf(source)) {
            const Overlap overlap = overlapOf(m_folder, copy, source, m_progress);
            if (overlap == Overlap::Identical)
                return renew(copy, source);
            // What an address gives is its newest state, whatever that holds.
            if (overlap == Overlap::Some || input.bytes)
                older.push_back(copy);
        }
        // Faults may be why it has less, as in a download that broke off.
        if (!older.empty() && !older.front().damaged && read.skipped > 0 &&
            source.records < older.front().records) {
            read.remarks.push_back(
                {.cause = Tr::tr("The earlier copy has more records, so it was kept too.")});
            older.clear();
        }
        source = m_manifest.replace(older, std::move(source));
        std::ranges::copy(older, std::back_inserter(m_change.setAside));
        if (!older.empty())
            m_change.replacing.push_back(source);
        return source.name;
    }

private:
    /// The older copy keeps its records, and so the library keeps its catalog.
    QString renew(const Source& older, const Source& newer)
    {
        Source& kept = *std::ranges::find(m_manifest.sources, older.file, &Source::file);
        kept.imported = newer.imported;
        kept.stamp = newer.stamp;
        return kept.name;
    }

    QString m_folder;
    Manifest m_manifest;
    Progress m_progress;
    SourceChange m_change;
};

bool readAlike(const Catalog& before, PublicationId older, const Catalog& after, PublicationId newer)
{
    return before.base().bytes(indexOf(older)) == after.base().bytes(indexOf(newer)) ||
           differencesBetween(before.record(older), after.record(newer)).isEmpty();
}

/// Fills in the numbers of publications that are new, that are corrected, and that only a replaced copy had.
void countChanges(const SourceChange& change, ImportReport& report, const Progress& progress)
{
    const Segment& base = change.after.catalog.base();
    const Succession succession(change);
    Selection known = succession.lasting();
    const std::vector<PublicationId> touched = succession.touched().ids();
    std::vector<std::optional<PublicationId>> successors(touched.size());
    std::atomic<size_t> changed = 0;
    parallelRanges(touched.size(), 65'536, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        for (size_t index = begin; index < end; ++index) {
            successors[index] = succession.successorOf(touched[index]);
            if (successors[index] &&
                !readAlike(change.before.catalog, touched[index], change.after.catalog, *successors[index]))
                ++changed;
        }
        base.shelf().release();
        change.before.catalog.base().shelf().release();
    });
    for (const std::optional<PublicationId> successor : successors)
        if (successor)
            known.insert(*successor);
    report.added = base.size() - known.count();
    report.changed = changed;
    report.dropped = std::ranges::count(successors, std::optional<PublicationId>());
}

} // namespace

ImportReport Sources::import(std::span<const Input> inputs, const ImportFilter& filter,
                             const Progress& progress)
{
    if (filter.select) // a wrong query is refused before any reading
        filter.select(Catalog());
    const FileLock lock = lockSources(m_folder, progress);
    const Manifest before = Manifest::read(m_folder);
    auto discardNewFiles = qScopeGuard([&] { sweep(m_folder, before); });

    QStringList stamps;
    std::ranges::transform(inputs, std::back_inserter(stamps), stampOf);
    Intake intake(m_folder, inputs.size(), filter);
    const auto sink = [&](size_t input, std::span<const Record> records) { intake.add(input, records); };
    // A filter indexes each batch, which pays only for large ones.
    const ReadTuning tuning = filter.select ? ReadTuning{.batchSize = 16'384} : ReadTuning();
    const std::vector<ReadReport> reports = readRecords(inputs, sink, m_folder, progress, tuning);

    ImportReport report;
    Entering entering(m_folder, before, progress);
    size_t records = 0;
    for (size_t index = 0; index < inputs.size(); ++index) {
        report.files.push_back({inputs[index].name, {}, reports[index]});
        if (reports[index].records == 0)
            continue;
        Source source = intake.finish(index);
        source.origin = originOf(inputs[index], source);
        source.name = inputs[index].bytes ? inputs[index].name : QFileInfo(inputs[index].name).fileName();
        source.filter = filter.query;
        // A file with faults is read again, so that they are reported again.
        source.stamp = reports[index].skipped == 0 ? stamps[qsizetype(index)] : QString();
        source.imported = QDateTime::currentDateTimeUtc();
        records += source.records;
        // A filter that keeps nothing must not wipe out an earlier copy.
        if (ImportReport::File& file = report.files.back(); source.records > 0)
            file.source = entering.enter(std::move(source), inputs[index], file.read);
    }
    report.leftOut = intake.leftOut();
    if (records == 0)
        return report;

    const std::shared_future<void> synced = std::async(std::launch::async, [&] { intake.sync(); });
    commit(entering.manifest(), entering.change(), progress, [&](const SourceChange& change) {
        countChanges(change, report, progress);
        report.merged = records - std::min(records, report.added);
        synced.get();
    });
    discardNewFiles.dismiss();
    return report;
}

QStringList Sources::holdingUnchanged(std::span<const Input> inputs) const
{
    const Manifest manifest = Manifest::read(m_folder);
    QStringList names;
    for (const Input& input : inputs) {
        const std::vector<Source> copies = manifest.copiesOf({.origin = originOf(input, {})});
        const auto source = std::ranges::find(copies, stampOf(input), &Source::stamp);
        if (source == copies.end() || source->damaged || source->stamp.isEmpty())
            return {};
        names << source->name;
    }
    return names;
}

size_t ImportReport::total(size_t ReadReport::* count) const
{
    size_t sum = 0;
    for (const File& file : files)
        sum += file.read.*count;
    return sum;
}

QString summaryOf(const ImportReport& report)
{
    const size_t skipped = report.total(&ReadReport::skipped);
    const size_t repaired = report.total(&ReadReport::repaired);
    QStringList parts{Tr::tr("%Ln publication(s) added", nullptr, int(report.added))};
    if (report.merged > 0)
        parts << Tr::tr("%Ln merged", nullptr, int(report.merged));
    if (report.changed > 0)
        parts << Tr::tr("%Ln corrected", nullptr, int(report.changed));
    if (repaired > 0)
        parts << Tr::tr("%Ln repaired", nullptr, int(repaired));
    if (skipped > 0)
        parts << Tr::tr("%Ln skipped", nullptr, int(skipped));
    if (report.dropped > 0)
        parts << Tr::tr("%Ln no longer in the library", nullptr, int(report.dropped));
    if (report.leftOut > 0)
        parts << Tr::tr("%Ln left out by the filter", nullptr, int(report.leftOut));
    if (report.doubtfulPairs > 0)
        parts << Tr::tr("%Ln possible duplicate(s) to review", nullptr, int(report.doubtfulPairs));
    return clausesOf(parts);
}

} // namespace carrel
