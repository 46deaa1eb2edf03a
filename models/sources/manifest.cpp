#include "models/sources/manifest.h"

#include "models/base/files.h"
#include "models/catalog/tables.h"
#include "models/catalog/venue_table.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sys/file.h>
#include <thread>

namespace carrel {
namespace {

/// Covers this file and the record files that it lists.
constexpr int sourcesFormat = 1;

QJsonArray toJson(const std::vector<Source>& sources)
{
    QJsonArray array;
    for (const Source& source : sources)
        array << QJsonObject{{"name", source.name},
                             {"origin", source.origin},
                             {"filter", source.filter},
                             {"time", source.imported.toUTC().toString(Qt::ISODate)},
                             {"records", qint64(source.records)},
                             {"file", source.file},
                             {"damaged", source.damaged},
                             {"stamp", source.stamp}};
    return array;
}

std::vector<Source> sourcesFrom(const QJsonValue& array)
{
    std::vector<Source> sources;
    for (const QJsonValue one : array.toArray())
        sources.push_back({one["name"].toString(), one["origin"].toString(), one["filter"].toString(),
                           QDateTime::fromString(one["time"].toString(), Qt::ISODate),
                           size_t(one["records"].toInteger()), one["file"].toString(),
                           one["damaged"].toBool(), one["stamp"].toString()});
    return sources;
}

} // namespace

Manifest Manifest::read(const QString& folder)
{
    const QString path = folder + "/sources.json";
    if (!QFile::exists(path))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path));
    if (json["format"].toInt() > sourcesFormat)
        throw Error(Tr::tr("The library in %1 is from a newer Carrel. It was left as it is.").arg(folder));
    if (json["format"].toInt() < 1 || !json["sources"].isArray())
        throw Error(
            Tr::tr(
                "%1 is damaged. Delete it and import the sources again: collections and notes are not in it.")
                .arg(path));
    return {sourcesFrom(json["sources"]), sourcesFrom(json["removed"])};
}

void Manifest::write(const QString& folder) const
{
    const QJsonObject json{
        {"format", sourcesFormat}, {"sources", toJson(sources)}, {"removed", toJson(removed)}};
    writeFile(folder + "/sources.json", QJsonDocument(json).toJson().toStdString());
}

static bool areCopies(const Source& one, const Source& other)
{
    return one.origin == other.origin && one.filter == other.filter;
}

const Source* Manifest::copyOf(const Source& source) const
{
    const auto found =
        std::ranges::find_if(sources, [&](const Source& one) { return areCopies(one, source); });
    return found == sources.end() ? nullptr : &*found;
}

QString Manifest::add(Source source)
{
    const QString stem = source.name;
    auto number =
        std::ranges::count_if(sources, [&](const Source& one) { return one.name.startsWith(stem); });
    while (std::ranges::count(sources, source.name, &Source::name) > 0)
        source.name = stem + QString(" (%1)").arg(++number);
    return sources.emplace_back(std::move(source)).name;
}

QString Manifest::replace(Source source)
{
    const Source* older = copyOf(source);
    if (!older)
        return add(std::move(source));
    source.name = older->name;
    sources[older - sources.data()] = source;
    std::erase_if(sources,
                  [&](const Source& one) { return areCopies(one, source) && one.file != source.file; });
    return source.name;
}

QString Manifest::catalogName() const
{
    uint64_t digest = venueTableDigest() + catalogVersion;
    for (const Source& source : sources)
        digest = hashOf(source.file.toStdString(), digest + source.damaged);
    return QString("%1.catalog").arg(qulonglong(digest), 16, 16, QChar(u'0'));
}

void Manifest::sweep(const QString& folder) const
{
    QSet<QString> kept{catalogName()};
    for (const auto* list : {&sources, &removed})
        for (const Source& source : *list)
            kept << source.file;
    // Only names that Carrel makes: the folder may be one that the user keeps other things in.
    const QString digits = QString("[0-9a-f]").repeated(16);
    QDir library(folder);
    QStringList files = library.entryList({digits + ".catalog", digits + ".catalog.new"}, QDir::Files);
    for (const QString& name : QDir(folder + "/sources").entryList({digits + ".records"}, QDir::Files))
        files << "sources/" + name;
    for (const QString& file : files)
        if (!kept.contains(file))
            library.remove(file);
}

SourcesLock::SourcesLock(const QString& folder, const Progress& progress) : m_file(folder + "/sources.lock")
{
    if (!m_file.open(QIODevice::Append))
        return;
    while (flock(m_file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        progress.begin(Tr::tr("Waiting for another import"));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

} // namespace carrel
