#include "models/library/sources/record_files.h"

#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/catalog/catalog_files.h"

#include <QDir>

namespace carrel {
namespace {

/// Only names that Carrel makes are touched: the folder may be one that the user keeps other things in.
QStringList recordFilesIn(const QString& folder)
{
    QStringList paths;
    const QString madeName = QString("[0-9a-f]").repeated(16) + ".records";
    for (const QString& name : QDir(folder + "/sources").entryList({madeName}, QDir::Files))
        paths << "sources/" + name;
    return paths;
}

size_t partOf(const Source& source)
{
    return QStringView(source.file).mid(pathOf(source).size() + 1).toULongLong();
}

/// None if there is no such file, as when another process has just deleted it.
QStringList linesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
                                          : QStringList();
}

QString damageListPath(const QString& folder)
{
    return folder + "/sources/damaged";
}

QString damageLineOf(const QString& folder, const Source& source)
{
    return source.file + u' ' + stampOfFile(folder + u'/' + pathOf(source));
}

/// The lock does not reach another machine that syncs the folder, so each has its own.
QString sweepListPath(const QString& folder)
{
    return folder + "/sources/unfinished-" + machineTag();
}

} // namespace

QString stampOfFile(const QString& path)
{
    struct stat status{};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? stampOfFile(status) : QString();
}

// QFileInfo would take several times as long, for the local times that it works out.
QString stampOfFile(const struct stat& status)
{
    if (!S_ISREG(status.st_mode))
        return {};
    // No program can set the time of a file's last change of status.
    return QString::number(status.st_size) + u' ' + QString::number(millisecondsOf(status.st_mtim)) + u' ' +
           QString::number(millisecondsOf(status.st_ctim));
}

qint64 millisecondsOf(const timespec& time)
{
    return time.tv_sec * qint64(1'000) + time.tv_nsec / 1'000'000;
}

QString fileOfPart(const QString& path, size_t part)
{
    return part == 0 ? path : path + u'#' + QString::number(part);
}

QString pathOf(const Source& source)
{
    return source.file.left(source.file.indexOf(u'#'));
}

uint64_t idOf(const Source& source)
{
    return source.damaged ? 0 : hashOf(source.file.toStdString());
}

std::shared_ptr<const Pack> RecordFiles::packAt(const QString& path)
{
    const QString wholePath = m_folder + u'/' + path;
    const std::scoped_lock lock(m_mutex);
    std::weak_ptr<const Pack>& known = m_packs[path + u' ' + stampOfFile(wholePath)];
    std::shared_ptr<const Pack> pack = known.lock();
    if (!pack || pack->damaged()) {
        pack = Pack::map(wholePath);
        known = pack;
    }
    return pack;
}

RecordPack RecordFiles::recordsOf(const Source& source)
{
    return recordsOf({&source, 1}).front().records;
}

SourceList RecordFiles::recordsOf(std::span<const Source> sources)
{
    QHash<QString, std::shared_ptr<const Pack>> packs;
    SourceList list;
    list.reserve(sources.size());
    for (const Source& source : sources) {
        if (source.damaged) {
            list.push_back({idOf(source), RecordPack::missing(0)});
            continue;
        }
        std::shared_ptr<const Pack>& pack = packs[pathOf(source)];
        if (!pack)
            pack = packAt(pathOf(source));
        list.push_back({idOf(source), RecordPack(pack, partOf(source))});
    }
    return list;
}

bool RecordFiles::isWhole(const Source& source)
{
    try {
        const RecordPack records(packAt(pathOf(source)), partOf(source));
        for (size_t index = 0; index < records.size(); ++index)
            records.bytes(index);
        return true;
    } catch (const DamagedCatalog&) {
        return false;
    }
}

std::vector<Source> RecordFiles::recover(const QString& path)
{
    const Source first{.name = "recovered",
                       .origin = path,
                       .imported = QFileInfo(m_folder + u'/' + path).lastModified().toUTC(),
                       .file = path};
    try {
        const std::shared_ptr<const Pack> pack = packAt(path);
        std::vector<Source> sources(RecordPack::partsOf(*pack), first);
        for (size_t part = 0; part < sources.size(); ++part) {
            Source& source = sources[part];
            source.origin = source.file = fileOfPart(path, part);
            source.records = isWhole(source) ? recordsOf(source).size() : 0;
        }
        return sources;
    } catch (const DamagedCatalog&) {
        return {first};
    }
}

void recallDamage(const QString& folder, std::vector<Source>& sources)
{
    const QStringList known = linesOf(damageListPath(folder));
    const QStringList listed = recordFilesIn(folder);
    const QSet<QString> present(listed.begin(), listed.end());
    for (Source& source : sources) {
        const QString path = pathOf(source);
        const bool isMissing = !present.contains(path) && !QFile::exists(folder + u'/' + path);
        source.damaged = isMissing || (!known.isEmpty() && known.contains(damageLineOf(folder, source)));
    }
}

void noteDamage(const QString& folder, const std::vector<Source>& sources)
{
    QString lines;
    for (const Source& source : sources)
        if (source.damaged)
            lines += damageLineOf(folder, source) + u'\n';
    if (QFileInfo(folder + "/sources").isWritable())
        writeFile(damageListPath(folder), lines.toStdString());
}

void markForSweep(const QString& folder, const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    QFile list(sweepListPath(folder));
    if (!list.open(QIODevice::Append | QIODevice::Unbuffered))
        throw cannotWrite(list.fileName(), list.errorString());
    writeAll(list, paths.join(u'\n').toStdString() + '\n');
}

void sweep(const QString& folder, const Manifest& manifest)
{
    QDir library(folder);
    const QStringList marked = linesOf(sweepListPath(folder));
    const QSet<QString> listed = manifest.paths();
    for (const QString& path : recordFilesIn(folder))
        if (marked.contains(path) && !listed.contains(path))
            library.remove(path);
    QFile::remove(sweepListPath(folder));

    // A file may be missing for a moment only, and then the catalog that has it is wanted again.
    Manifest whole = manifest;
    for (Source& source : whole.sources)
        source.damaged = source.damaged && library.exists(pathOf(source));
    sweepCatalogs(folder, {manifest.catalogPath(folder), whole.catalogPath(folder)});
}

QStringList unlistedRecordFiles(const QString& folder, const Manifest& manifest)
{
    QStringList files = recordFilesIn(folder);
    files.removeIf([listed = manifest.paths()](const QString& path) { return listed.contains(path); });
    for (const QFileInfo& list : QDir(folder + "/sources").entryInfoList({"unfinished-*"}, QDir::Files))
        for (const QString& file : linesOf(list.filePath()))
            files.removeAll(file);
    return files;
}

} // namespace carrel
