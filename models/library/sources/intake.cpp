#include "models/library/sources/intake.h"

#include "models/base/files.h"
#include "models/catalog/segments/segment.h"
#include "models/library/sources/record_files.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <unistd.h>

namespace carrel {

Intake::Intake(const QString& folder, size_t inputs, const ImportFilter& filter)
    : m_folder(folder), m_filter(filter)
{
    if (!QDir(folder).mkpath("sources"))
        throw cannotWrite(folder, qt_error_string());
    QStringList files;
    while (m_outputs.size() < inputs) {
        const QString file =
            QString("sources/%1.records").arg(QRandomGenerator::system()->generate64(), 16, 16, QChar(u'0'));
        // Opened for each write, because a folder may hold more files than a process can have open.
        const auto append = [path = folder + u'/' + file](std::string_view bytes) {
            QFile output(path);
            if (!output.open(QIODevice::Append | QIODevice::Unbuffered))
                throw cannotWrite(path, output.errorString());
            writeAll(output, bytes);
        };
        m_outputs.push_back({file, std::make_unique<RecordPackWriter>(append)});
        files << file;
    }
    markForSweep(folder, files);
}

void Intake::add(size_t input, std::span<const Record> records)
{
    if (!m_filter.select)
        return m_outputs[input].writer->add(records);

    RecordShelf shelf;
    shelf.add(RecordPack::of(records));
    const Catalog batch(Segment::inMemory(std::move(shelf), Merging::Off));
    std::vector<Record> kept;
    m_filter.select(batch).forEach(
        [&](PublicationId id) { kept.push_back(records[batch.base().records[indexOf(id)].front()]); });
    m_leftOut += records.size() - kept.size();
    m_outputs[input].writer->add(kept);
}

Source Intake::finish(size_t input)
{
    Output& output = m_outputs[input];
    output.finished = true;
    return {.records = output.writer->finish(), .file = output.file};
}

void Intake::sync() const
{
    QStringList paths;
    for (const Output& output : m_outputs)
        if (output.finished)
            paths << m_folder + u'/' + output.file;
    for (const QString& path : paths << m_folder + "/sources") {
        const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        const int error = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
        close(descriptor);
        if (error != 0)
            throw cannotWrite(path, qt_error_string(error));
    }
}

} // namespace carrel
