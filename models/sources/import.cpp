// Reads inputs into new sources, and counts what they brought.
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/segment.h"
#include "models/record/identifiers.h"
#include "models/sources/intake.h"
#include "models/sources/manifest.h"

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

/// No program can set the time of a file's last change of status, so this differs after any change.
QString stampOf(const Input& input)
{
    const QFileInfo file(input.path);
    if (input.bytes || input.path == "-" || !file.isFile())
        return {};
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(file.metadataChangeTime().toMSecsSinceEpoch());
}

/// A newer copy replaces the older, unless faults may be why it has less, as in a download that broke off.
QString enter(Manifest& manifest, Source source, ReadReport& read)
{
    const Source* older = manifest.copyOf(source);
    if (!older || older->damaged || read.skipped == 0 || source.records >= older->records)
        return manifest.replace(std::move(source));
    read.remarks.push_back({.cause = Tr::tr("The earlier copy has more records, so it was kept too.")});
    return manifest.add(std::move(source));
}

/// The publications that only the new sources have, less those that `before` had from sources now replaced.
size_t countAdded(const Sources::State& now, const QSet<QString>& newFiles,
                  const std::optional<Catalog>& before, const Progress& progress)
{
    const Segment& base = now.catalog.base();
    std::vector<bool> packIsOld(now.sources.size() + 1);
    for (size_t pack = 0; pack < now.sources.size(); ++pack)
        packIsOld[pack] = !newFiles.contains(now.sources[pack].file);
    const auto isOld = [&](uint32_t record) -> bool { return packIsOld[base.shelf().packOf(record)]; };
    const auto wasThere = [&](const std::string& alias) { return !before->find(alias).empty(); };
    const bool alone = std::ranges::count(packIsOld, true) == 0;

    std::atomic<size_t> known = 0;
    parallelRanges(alone && !before ? 0 : base.size(), 65'536, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        size_t count = 0;
        for (size_t index = begin; index < end; ++index)
            count += std::ranges::any_of(base.records[index], isOld) ||
                     (before && std::ranges::any_of(aliasesOf(base.record(uint32_t(index))), wasThere));
        known += count;
        if (before)
            base.shelf().release();
    });
    return base.size() - known;
}

} // namespace

ImportReport Sources::import(std::span<const Input> inputs, const ImportFilter& filter,
                             const Progress& progress)
{
    if (filter.select) // a wrong query is refused before any reading
        filter.select(Catalog());
    const SourcesLock lock(m_folder, progress);
    const Manifest before = Manifest::read(m_folder);
    auto discardNewFiles = qScopeGuard([&] { before.sweep(m_folder); });

    QStringList stamps;
    std::ranges::transform(inputs, std::back_inserter(stamps), stampOf);
    Intake intake(m_folder, inputs.size(), filter);
    const auto sink = [&](size_t input, std::span<const Record> records) { intake.add(input, records); };
    // A filter indexes each batch, which pays only for large ones.
    const ReadTuning tuning = filter.select ? ReadTuning{.batchSize = 16'384} : ReadTuning();
    const std::vector<ReadReport> reports = readRecords(inputs, sink, m_folder, progress, tuning);

    ImportReport report;
    Manifest manifest = before;
    QSet<QString> newFiles;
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
        // A filter that keeps nothing must not wipe out an earlier copy.
        if (source.records > 0) {
            records += source.records;
            newFiles << source.file;
            report.files.back().source = enter(manifest, std::move(source), report.files.back().read);
        }
    }
    report.leftOut = intake.leftOut();
    if (newFiles.isEmpty())
        return report;

    std::optional<Catalog> replaced;
    try {
        if (manifest.sources.size() < before.sources.size() + newFiles.size() && !before.sources.empty())
            replaced = open(before).catalog;
    } catch (const DamagedCatalog&) {
        replaced.reset(); // what it held counts as added
    }
    std::future<void> synced = std::async(std::launch::async, [&] { intake.sync(); });
    commit(std::move(manifest), progress, [&](const State& now) {
        try {
            report.added = countAdded(now, newFiles, replaced, progress);
        } catch (const DamagedCatalog&) {
            report.added = countAdded(now, newFiles, std::nullopt, progress);
        }
        if (const size_t most = replaced ? replaced->publicationCount() + report.added : 0;
            most > now.catalog.publicationCount())
            report.dropped = most - now.catalog.publicationCount();
        report.merged = records - report.added;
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
        const Source* source = manifest.copyOf({.origin = originOf(input, {})});
        if (!source || source->damaged || source->stamp.isEmpty() || source->stamp != stampOf(input))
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
    if (repaired > 0)
        parts << Tr::tr("%Ln repaired", nullptr, int(repaired));
    if (skipped > 0)
        parts << Tr::tr("%Ln skipped", nullptr, int(skipped));
    if (report.dropped > 0)
        parts << Tr::tr("%Ln no longer in the library", nullptr, int(report.dropped));
    if (report.leftOut > 0)
        parts << Tr::tr("%Ln left out by the filter", nullptr, int(report.leftOut));
    return clausesOf(parts);
}

} // namespace carrel
