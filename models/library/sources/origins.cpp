#include "models/library/sources/origins.h"

#include "models/library/sources/record_files.h"

#include <QDir>
#include <QFileInfo>

namespace carrel {

Origins::Origins(std::span<const Input> inputs, const ImportFilter& filter)
{
    // The times of files move in small steps, so one that has only just changed may change again unseen.
    constexpr qint64 stepInMilliseconds = 20;
    const QDateTime settled = QDateTime::currentDateTimeUtc().addMSecs(-stepInMilliseconds);
    // Another release may read the same bytes better, and a filter may name topics that have changed.
    uint64_t digest = hashOf(QCoreApplication::applicationVersion().toStdString());
    bool isRepeatable = !filter.select;

    QHash<QString, QString> canonicalFolders;
    for (const Input& input : inputs) {
        Origin& origin = m_origins.emplace_back();
        const QFileInfo file(input.path);
        if (input.bytes) {
            origin.place = input.path;
        } else if (input.path != "-" && !file.isSymLink() && file.isFile()) {
            QString& folder = canonicalFolders[file.path()];
            if (folder.isEmpty())
                folder = QFileInfo(file.path()).canonicalFilePath();
            origin = {QDir(folder).filePath(file.fileName()), stampOfFile(file)};
        } else if (input.path != "-" && file.isFile()) {
            origin = {file.canonicalFilePath(), stampOfFile(file)};
        }
        isRepeatable = isRepeatable && !origin.stamp.isEmpty() && file.metadataChangeTime() < settled;
        digest = hashOf((origin.place + u' ' + origin.stamp).toStdString(), digest);
    }
    if (isRepeatable)
        m_digest = QString::number(digest, 16);
}

void Origins::describe(size_t input, Source& source) const
{
    // Text that came from nowhere gets its file as its origin, so that nothing replaces it.
    source.origin = m_origins[input].place.isEmpty() ? source.file : m_origins[input].place;
    source.stamp = m_origins[input].stamp;
}

QString Origins::batchOf(size_t sources) const
{
    return m_digest.isEmpty() ? QString() : m_digest + u'/' + QString::number(sources);
}

std::vector<const Source*> Origins::unchangedSourcesIn(const Manifest& manifest) const
{
    if (m_digest.isEmpty())
        return {};
    QHash<QString, const Source*> byOrigin;
    for (const Source& source : manifest.sources)
        if (source.batch.startsWith(m_digest) && !source.damaged)
            byOrigin.insert(source.origin, &source);
    if (byOrigin.isEmpty() || (*byOrigin.begin())->batch != batchOf(byOrigin.size()))
        return {};
    std::vector<const Source*> sources;
    for (const Origin& origin : m_origins)
        sources.push_back(byOrigin.value(origin.place));
    return sources;
}

} // namespace carrel
