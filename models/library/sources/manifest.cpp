#include "models/library/sources/manifest.h"

#include "models/base/files.h"
#include "models/catalog/segments/tables.h"
#include "models/library/sources/record_files.h"
#include "models/record/venue_table.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carrel {
namespace {

/// Covers this file and the record files that it lists.
constexpr int sourcesFormat = 2;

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
                             {"stamp", source.stamp},
                             {"place", qint64(source.place)}};
    return array;
}

std::vector<Source> sourcesFrom(const QJsonValue& array)
{
    std::vector<Source> sources;
    for (const QJsonValue one : array.toArray())
        sources.push_back({one["name"].toString(), one["origin"].toString(), one["filter"].toString(),
                           QDateTime::fromString(one["time"].toString(), Qt::ISODate),
                           size_t(one["records"].toInteger()), one["file"].toString(), false,
                           one["stamp"].toString(), size_t(one["place"].toInteger())});
    return sources;
}

} // namespace

QString manifestPath(const QString& folder)
{
    return folder + "/sources.json";
}

FileLock lockSources(const QString& folder, const Progress& progress)
{
    return FileLock(folder + "/sources.lock", progress, Tr::tr("Waiting for another import"));
}

Manifest Manifest::read(const QString& folder)
{
    if (!QFile::exists(manifestPath(folder)))
        return {};
    Manifest manifest = readFrom(manifestPath(folder));
    recallDamage(folder, manifest.sources);
    return manifest;
}

Manifest Manifest::readFrom(const QString& path)
{
    const QJsonDocument json = QJsonDocument::fromJson(readFile(path));
    if (json["format"].toInt() > sourcesFormat)
        throw Error(Tr::tr("The library in %1 is from a newer Carrel. It was left as it is.")
                        .arg(path.section(u'/', 0, -2)));
    if (json["format"].toInt() < 1 || !json["sources"].isArray())
        throw Error(Tr::tr("%1 is damaged. Delete it, and “carrel backup merge” takes in the stored records "
                           "again. Collections and notes are not in it.")
                        .arg(path));
    return {sourcesFrom(json["sources"]), sourcesFrom(json["removed"])};
}

void Manifest::write(const QString& folder) const
{
    const QJsonObject json{
        {"format", sourcesFormat}, {"sources", toJson(sources)}, {"removed", toJson(removed)}};
    writeFile(manifestPath(folder), QJsonDocument(json).toJson().toStdString());
}

std::vector<Source> Manifest::copiesOf(const Source& source) const
{
    std::vector<Source> copies;
    std::ranges::copy_if(sources, std::back_inserter(copies), [&](const Source& one) {
        return one.origin == source.origin && one.filter == source.filter;
    });
    return copies;
}

bool Manifest::lists(const QString& file) const
{
    return std::ranges::count(sources, file, &Source::file) +
               std::ranges::count(removed, file, &Source::file) >
           0;
}

Source Manifest::add(Source source)
{
    const QString stem = source.name;
    auto number =
        std::ranges::count_if(sources, [&](const Source& one) { return one.name.startsWith(stem); });
    while (std::ranges::count(sources, source.name, &Source::name) > 0)
        source.name = stem + QString(" (%1)").arg(++number);
    return sources.emplace_back(std::move(source));
}

Source Manifest::replace(std::span<const Source> older, Source source)
{
    if (older.empty())
        return add(std::move(source));
    const auto first = std::ranges::find(sources, older.front().file, &Source::file);
    source.name = first->name;
    sources.insert(first, source);
    for (const Source& copy : older)
        setAside(copy.file);
    return source;
}

void Manifest::setAside(const QString& file)
{
    const auto found = std::ranges::find(sources, file, &Source::file);
    Source& kept = removed.emplace_back(*found);
    kept.imported = QDateTime::currentDateTimeUtc();
    kept.place = found - sources.begin();
    sources.erase(found);
}

void Manifest::bringBack(const Source& source, std::span<const Source> newer)
{
    const auto kept = std::ranges::find(removed, source.file, &Source::file);
    const auto place = std::ptrdiff_t(std::min(kept->place, sources.size()));
    removed.erase(kept);
    replace(newer, source);
    if (newer.empty())
        std::rotate(sources.begin() + place, sources.end() - 1, sources.end());
}

QString Manifest::catalogName() const
{
    uint64_t digest = venueTableDigest() + catalogVersion;
    for (const Source& source : sources)
        digest = hashOf(source.file.toStdString(), digest + source.damaged);
    return QString("%1.catalog").arg(qulonglong(digest), 16, 16, QChar(u'0'));
}

} // namespace carrel
