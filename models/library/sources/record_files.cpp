#include "models/library/sources/record_files.h"

#include "models/base/files.h"

#include <QDir>

namespace carrel {
namespace {

/// Only names that Carrel makes are touched: the folder may be one that the user keeps other things in.
QString madeNamePattern(const QString& ending)
{
    return QString("[0-9a-f]").repeated(16) + ending;
}

QStringList recordFilesIn(const QString& folder)
{
    QStringList files;
    for (const QString& name :
         QDir(folder + "/sources").entryList({madeNamePattern(".records")}, QDir::Files))
        files << "sources/" + name;
    return files;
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
    return source.file + u' ' + stampOfFile(folder + u'/' + source.file);
}

/// The lock does not reach another machine that syncs the folder, so each has its own.
QString sweepListPath(const QString& folder)
{
    return folder + "/sources/unfinished-" + machineTag();
}

} // namespace

QString stampOfFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    // No program can set the time of a file's last change of status.
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(file.metadataChangeTime().toMSecsSinceEpoch());
}

RecordPack recordsOf(const QString& folder, const Source& source)
{
    return source.damaged ? RecordPack::of({}) : RecordPack(Pack::map(folder + u'/' + source.file));
}

bool isWhole(const QString& folder, const Source& source)
{
    try {
        const RecordPack records(Pack::map(folder + u'/' + source.file));
        for (size_t index = 0; index < records.size(); ++index)
            records.bytes(index);
        return true;
    } catch (const DamagedCatalog&) {
        return false;
    }
}

void recallDamage(const QString& folder, std::vector<Source>& sources)
{
    const QStringList known = linesOf(damageListPath(folder));
    for (Source& source : sources)
        source.damaged = !QFile::exists(folder + u'/' + source.file) ||
                         (!known.isEmpty() && known.contains(damageLineOf(folder, source)));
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

void markForSweep(const QString& folder, const QStringList& files)
{
    if (files.isEmpty())
        return;
    QFile list(sweepListPath(folder));
    if (!list.open(QIODevice::Append | QIODevice::Unbuffered))
        throw cannotWrite(list.fileName(), list.errorString());
    writeAll(list, files.join(u'\n').toStdString() + '\n');
}

void sweep(const QString& folder, const Manifest& manifest)
{
    QDir library(folder);
    const QStringList marked = linesOf(sweepListPath(folder));
    for (const QString& file : recordFilesIn(folder))
        if (marked.contains(file) && !manifest.lists(file))
            library.remove(file);
    QFile::remove(sweepListPath(folder));

    // A file may be missing for a moment only, and then the catalog that has it is wanted again.
    Manifest whole = manifest;
    for (Source& source : whole.sources)
        source.damaged = source.damaged && library.exists(source.file);
    const QStringList patterns{madeNamePattern(".catalog"), madeNamePattern(".catalog.new")};
    for (const QString& file : library.entryList(patterns, QDir::Files))
        if (file != manifest.catalogName() && file != whole.catalogName())
            library.remove(file);
}

QStringList unlistedRecordFiles(const QString& folder, const Manifest& manifest)
{
    QStringList files = recordFilesIn(folder);
    files.removeIf([&](const QString& file) { return manifest.lists(file); });
    for (const QFileInfo& list : QDir(folder + "/sources").entryInfoList({"unfinished-*"}, QDir::Files))
        for (const QString& file : linesOf(list.filePath()))
            files.removeAll(file);
    return files;
}

} // namespace carrel
