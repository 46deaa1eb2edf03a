#include "models/library/sources/manifest.h"

#include "models/base/files.h"
#include "models/catalog/catalog_files.h"
#include "models/library/sources/record_files.h"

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
                             {"batch", source.batch},
                             {"place", qint64(source.place)}};
    return array;
}

std::vector<Source> sourcesFrom(const QJsonValue& array)
{
    std::vector<Source> sources;
    for (const QJsonValue value : array.toArray()) {
        const QJsonObject one = value.toObject();
        sources.push_back({.name = one[u"name"].toString(),
                           .origin = one[u"origin"].toString(),
                           .filter = one[u"filter"].toString(),
                           .imported = QDateTime::fromString(one[u"time"].toString(), Qt::ISODate),
                           .records = size_t(one[u"records"].toInteger()),
                           .file = one[u"file"].toString(),
                           .stamp = one[u"stamp"].toString(),
                           .place = size_t(one[u"place"].toInteger()),
                           .batch = one[u"batch"].toString()});
    }
    return sources;
}

Source asRemoved(Source source, size_t place)
{
    source.imported = QDateTime::currentDateTimeUtc();
    source.place = place;
    return source;
}

} // namespace

QString manifestPath(const QString& folder)
{
    return folder + "/sources.json";
}

QString sourcesLockPath(const QString& folder)
{
    return folder + "/sources.lock";
}

FileLock lockSources(const QString& folder, const Progress& progress)
{
    return FileLock(sourcesLockPath(folder), progress, Tr::tr("Waiting for another import"));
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

QSet<QString> Manifest::paths() const
{
    QSet<QString> all;
    for (const std::vector<Source>* list : {&sources, &removed})
        for (const Source& source : *list)
            all << pathOf(source);
    return all;
}

SourceNames::SourceNames(const std::vector<Source>& sources)
{
    for (const Source& source : sources)
        m_taken << source.name;
}

QString SourceNames::take(const QString& name)
{
    QString free = name;
    while (m_taken.contains(free)) {
        const int number = m_lastNumbers[name] = m_lastNumbers.value(name, 1) + 1;
        free = name + QString(" (%1)").arg(number);
    }
    m_taken << free;
    return free;
}

Source Manifest::add(Source source)
{
    SourceNames names(sources);
    return add(std::move(source), names);
}

Source Manifest::add(Source source, SourceNames& names)
{
    source.name = names.take(source.name);
    return sources.emplace_back(std::move(source));
}

Source Manifest::replace(std::span<const Source> older, Source source)
{
    if (older.empty())
        return add(std::move(source));
    const auto first = std::ranges::find(sources, older.front().file, &Source::file);
    source.name = first->name;
    removed.push_back(asRemoved(std::exchange(*first, source), first - sources.begin()));
    for (const Source& copy : older.subspan(1))
        setAside(copy.file);
    return source;
}

void Manifest::setAside(const QString& file)
{
    const auto found = std::ranges::find(sources, file, &Source::file);
    removed.push_back(asRemoved(*found, found - sources.begin()));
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

QString Manifest::catalogPath(const QString& folder) const
{
    std::vector<uint64_t> ids(sources.size());
    std::ranges::transform(sources, ids.begin(), idOf);
    return carrel::catalogPath(folder, ids);
}

} // namespace carrel
