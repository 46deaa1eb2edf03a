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
    QDateTime lastTime;
    QString timeText; // which the sources of one import share
    for (const Source& source : sources) {
        if (std::exchange(lastTime, source.imported) != source.imported)
            timeText = source.imported.toUTC().toString(Qt::ISODate);
        QJsonObject object;
        object.insert(u"batch", source.batch);
        object.insert(u"file", source.file);
        object.insert(u"filter", source.filter);
        object.insert(u"name", source.name);
        object.insert(u"origin", source.origin);
        if (source.place != 0)
            object.insert(u"place", qint64(source.place));
        object.insert(u"records", qint64(source.records));
        object.insert(u"stamp", source.stamp);
        object.insert(u"time", timeText);
        array << object;
    }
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

/// The last list that was read or written, with its text. One command asks for the list several times, and
/// one of thousands of sources takes long to parse.
struct KnownManifest {
    std::mutex mutex;
    QByteArray text;
    Manifest manifest;
} knownManifest;

void noteManifest(const QByteArray& text, const Manifest& manifest)
{
    const std::scoped_lock lock(knownManifest.mutex);
    knownManifest.text = text;
    knownManifest.manifest = manifest;
}

std::optional<Manifest> recallManifest(const QByteArray& text)
{
    const std::scoped_lock lock(knownManifest.mutex);
    return !text.isEmpty() && text == knownManifest.text ? std::optional(knownManifest.manifest)
                                                         : std::nullopt;
}

Source asRemoved(Source source, size_t place)
{
    source.imported = Source::now();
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
    const QByteArray text = readFile(path);
    if (std::optional<Manifest> known = recallManifest(text))
        return std::move(*known);
    const QJsonDocument json = QJsonDocument::fromJson(text);
    if (json["format"].toInt() > sourcesFormat)
        throw Error(Tr::tr("The library in %1 is from a newer Carrel. It was left as it is.")
                        .arg(path.section(u'/', 0, -2)));
    if (json["format"].toInt() < 1 || !json["sources"].isArray())
        throw Error(Tr::tr("%1 is damaged. Delete it, and “carrel backup merge” takes in the stored records "
                           "again. Collections and notes are not in it.")
                        .arg(path));
    Manifest manifest{sourcesFrom(json["sources"]), sourcesFrom(json["removed"])};
    noteManifest(text, manifest);
    return manifest;
}

void Manifest::write(const QString& folder) const
{
    const QJsonObject json{
        {"format", sourcesFormat}, {"sources", toJson(sources)}, {"removed", toJson(removed)}};
    const QByteArray text = QJsonDocument(json).toJson();
    writeFile(manifestPath(folder), std::string_view(text.constData(), text.size()));
    Manifest written = *this;
    for (Source& source : written.removed)
        source.damaged = false; // which is found out anew by each reading
    noteManifest(text, written);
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
