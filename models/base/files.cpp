#include "models/base/files.h"

#include "models/base/error.h"

#include <QFile>
#include <QSaveFile>

namespace carrel {

Error cannotWrite(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot write %1: %2").arg(path, cause));
}

static Error writeFailure(const QIODevice& device)
{
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    return cannotWrite(file ? file->fileName() : QString(), device.errorString());
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeFailure(file);
    write(file);
    // Qt 6.4 commits even when its last flush fails.
    if (!file.flush() || !file.commit())
        throw writeFailure(file);
}

void writeFile(const QString& path, std::string_view bytes)
{
    writeFile(path, [&](QIODevice& device) { writeAll(device, bytes); });
}

void writeAll(QIODevice& device, std::string_view bytes)
{
    if (!bytes.empty() && device.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()))
        throw writeFailure(device);
}

std::vector<std::vector<std::string>> readTable(const QString& path)
{
    std::vector<std::vector<std::string>> rows;
    for (const QByteArray& line : readFile(path).split('\n')) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        auto& row = rows.emplace_back();
        for (const QByteArray& cell : line.split('\t'))
            row.push_back(cell.toStdString());
    }
    return rows;
}

std::string csvLine(const std::vector<std::string>& cells)
{
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            line += ',';
        const bool quoted = cell.find_first_of(",\"\r\n") != std::string::npos;
        line.append(quoted, '"');
        line.append(cell.find_first_of("=+-@\t\r") == 0, '\'');
        for (const char c : cell)
            line.append(c == '"' ? 2 : 1, c);
        line.append(quoted, '"');
    }
    return line + '\n';
}

} // namespace carrel
