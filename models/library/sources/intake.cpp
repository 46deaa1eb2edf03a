#include "models/library/sources/intake.h"

#include "models/base/files.h"
#include "models/library/sources/record_files.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <unistd.h>

namespace carrel {

Intake::Intake(const QString& folder, size_t inputs, const ImportFilter& filter)
    : m_folder(folder), m_filter(filter), m_outputs(inputs)
{
    if (!QDir(folder).mkpath("sources"))
        throw cannotWrite(folder, qt_error_string());
}

void Intake::add(size_t input, std::span<const Record> records)
{
    if (!m_filter.select) {
        write(input, records);
        return;
    }
    const Catalog batch = Catalog::ofEach(records);
    std::vector<Record> kept;
    m_filter.select(batch).forEach(
        [&](PublicationId id) { kept.push_back(records[batch.entriesOf(id).front().index]); });
    m_leftOut += records.size() - kept.size();
    write(input, kept);
}

void Intake::write(size_t input, std::span<const Record> records)
{
    constexpr size_t mostWaitingForOne = size_t(1) << 20;
    constexpr size_t mostWaiting = size_t(64) << 20;
    const Lists<char, Vector, uint64_t> encoded = encodedRecords(records);
    Output& output = m_outputs[input];
    {
        const std::scoped_lock lock(m_mutex);
        if (!output.file.writer) {
            const size_t size = encoded.values.size();
            if (output.waiting.values.size() + size <= mostWaitingForOne &&
                m_bytesWaiting + size <= mostWaiting) {
                output.waiting.append(encoded);
                m_bytesWaiting += size;
                return;
            }
            output.file = newFile();
            output.file.writer->add(output.waiting);
            m_bytesWaiting -= output.waiting.values.size();
            output.waiting = {};
        }
    }
    output.file.writer->add(encoded);
}

Intake::File Intake::newFile()
{
    const QString path =
        QString("sources/%1.records").arg(QRandomGenerator::system()->generate64(), 16, 16, QChar(u'0'));
    markForSweep(m_folder, {path});
    m_paths << path;
    // Opened for each write, because a folder may hold more files than a process can have open.
    const auto append = [wholePath = m_folder + u'/' + path](std::string_view bytes) {
        QFile output(wholePath);
        if (!output.open(QIODevice::Append | QIODevice::Unbuffered))
            throw cannotWrite(wholePath, output.errorString());
        writeAll(output, bytes);
    };
    return {path, std::make_unique<RecordPackWriter>(append)};
}

std::optional<RecordPack> Intake::waitingRecords(size_t input) const
{
    const Output& output = m_outputs[input];
    return output.file.writer ? std::nullopt : std::optional(RecordPack::of(output.waiting));
}

std::vector<Source> Intake::finish()
{
    std::vector<Source> sources;
    File shared;
    size_t parts = 0;
    for (Output& output : m_outputs) {
        if (output.file.writer) {
            sources.push_back({.records = output.file.writer->endPart(), .file = output.file.path});
            output.file.writer->finish();
        } else if (output.waiting.size() > 0) {
            if (!shared.writer)
                shared = newFile();
            shared.writer->add(output.waiting);
            sources.push_back(
                {.records = shared.writer->endPart(), .file = fileOfPart(shared.path, parts++)});
        } else {
            sources.emplace_back();
        }
        output = {};
    }
    if (shared.writer)
        shared.writer->finish();
    return sources;
}

void Intake::sync() const
{
    for (const QString& below : m_paths + QStringList{"sources"}) {
        const QString path = m_folder + u'/' + below;
        const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        const int error = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
        close(descriptor);
        if (error != 0)
            throw cannotWrite(path, qt_error_string(error));
    }
}

} // namespace carrel
