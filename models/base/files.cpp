#include "models/base/files.h"

#include "models/base/error.h"
#include "models/base/hash.h"
#include "models/base/text.h"

#include <QDir>
#include <QSaveFile>

namespace carrel {

Error cannotWrite(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot write %1: %2").arg(path, cause));
}

/// Qt has no words for a write that was cut short, but the system has.
static Error writeFailure(const QIODevice& device)
{
    const int cause = errno;
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    const bool isOutOfRoom = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    return cannotWrite(file ? file->fileName() : QString(),
                       isOutOfRoom ? qt_error_string(cause) : device.errorString());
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

void moveFile(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        throw cannotWrite(to, qt_error_string());
}

QStringList conflictedCopiesOf(const QString& path)
{
    const QFileInfo original(path);
    const QStringList patterns{original.completeBaseName() + "[ ._(-]*." + original.suffix(),
                               original.fileName() + "*conflict*"};
    QStringList paths;
    for (const QFileInfo& copy : original.dir().entryInfoList(patterns, QDir::Files, QDir::Name))
        if (!copy.fileName().contains("-journal"))
            paths << copy.absoluteFilePath();
    return paths;
}

void shelveMerged(const QString& folder, const QString& path)
{
    const QString time = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd'T'HHmmss.zzz'Z '");
    QDir(folder).mkpath("merged");
    moveFile(path, folder + "/merged/" + time + QFileInfo(path).fileName());
}

QString machineTag()
{
    const QByteArray id = QSysInfo::machineUniqueId();
    return QString::number(
               hashOf(id.isEmpty() ? QSysInfo::machineHostName().toStdString() : id.toStdString()), 16)
        .left(8);
}

void writeAll(QIODevice& device, std::string_view bytes)
{
    errno = 0;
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

void appendCsvCell(std::string_view raw, std::string& line)
{
    // Without branches, so that the compiler takes many bytes at a time. 0xc2 starts the C1 controls.
    uint8_t mayHaveControls = 0;
    uint8_t needsQuotes = 0;
    for (const char c : raw) {
        const auto byte = uint8_t(c);
        mayHaveControls |= uint8_t(byte < ' ') | uint8_t(byte == 0x7f) | uint8_t(byte == 0xc2);
        needsQuotes |= uint8_t(c == ',') | uint8_t(c == '"') | uint8_t(c == '\r') | uint8_t(c == '\n');
    }
    const std::string cleaned = mayHaveControls ? withoutControls(raw) : std::string();
    std::string_view cell = mayHaveControls ? cleaned : raw;

    if (needsQuotes)
        line += '"';
    const bool looksLikeFormula = cell.substr(0, 1).find_first_of("=+-@\t\r") == 0;
    if (looksLikeFormula)
        line += '\'';
    for (size_t quote = cell.find('"'); quote != std::string_view::npos; quote = cell.find('"')) {
        line.append(cell.substr(0, quote)).append(R"("")");
        cell.remove_prefix(quote + 1);
    }
    line += cell;
    if (needsQuotes)
        line += '"';
}

std::string csvLine(const std::vector<std::string>& cells)
{
    std::string line;
    for (size_t place = 0; place < cells.size(); ++place) {
        if (place > 0)
            line += ',';
        appendCsvCell(cells[place], line);
    }
    return line + '\n';
}

} // namespace carrel
