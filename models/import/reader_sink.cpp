#include "models/import/reader_sink.h"

#include "models/record/encoding.h"

namespace carrel::reading {

void ReaderSink::add(const Record& record)
{
    encodeRecord(record, m_latest);
    if (m_latest.size() >= m_shared.tuning.chunkSize) {
        m_earlier.push_back(m_shared.spool.put(m_latest));
        m_latest.clear();
    }
}

void ReaderSink::deliverTo(const RecordSink& sink)
{
    std::string buffer;
    for (const Spool::Piece& piece : m_earlier)
        deliver(m_shared.spool.get(piece, buffer), sink);
    deliver(m_latest, sink);
}

void ReaderSink::deliver(std::string_view encoded, const RecordSink& sink) const
{
    std::vector<Record> batch;
    while (!encoded.empty()) {
        encoded.remove_prefix(decodeRecord(encoded, batch.emplace_back()));
        if (batch.size() >= m_shared.tuning.batchSize || encoded.empty()) {
            m_shared.progress.check();
            sink(m_input, batch);
            m_shared.reports.count(m_input, batch.size());
            batch.clear();
        }
    }
}

} // namespace carrel::reading
