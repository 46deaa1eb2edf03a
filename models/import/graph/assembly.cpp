#include "models/import/graph/assembly.h"

#include "models/base/error.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/import/graph/publication.h"

namespace carrel::reading {
namespace {

class Assembler {
public:
    Assembler(const Graph& graph, const std::vector<bool>& recovered, const RecordSink& sink,
              size_t batchSize, Reports& reports)
        : m_graph(graph),
          m_recovered(recovered),
          m_sink(sink),
          m_batchSize(batchSize),
          m_reports(reports),
          m_nodes(graph)
    {
    }

    void readBlock(uint32_t block, const Progress& progress)
    {
        const std::string_view bytes = m_nodes.open(block);
        for (uint32_t offset = 0; offset < bytes.size();) {
            const auto head = valueAt<DescriptionHead>(bytes.data() + offset);
            if (head.leads && head.key == 0)
                readAnonymous(block, offset);
            else if (head.leads)
                readNamed(m_graph.entriesOf(head.key), block, offset);
            m_nodes.release();
            progress.check();
            offset += head.size;
        }
    }

    void flush()
    {
        if (m_count == 0)
            return;
        m_sink(m_input, std::span(m_batch).first(m_count));
        m_reports.count(m_input, std::exchange(m_count, 0));
    }

private:
    void readAnonymous(uint32_t block, uint32_t offset)
    {
        const Node& node = m_nodes.anonymous(block, offset);
        if (isPublication(node))
            add(node, m_graph.inputOf(block));
    }

    /// Of all the descriptions of a node, the first in the index makes its records.
    void readNamed(std::span<const Graph::Entry> entries, uint32_t block, uint32_t offset)
    {
        if (entries.front().block != block || entries.front().offset != offset)
            return;
        m_owners.clear();
        for (const Graph::Entry& entry : entries)
            if (entry.names)
                m_owners.push_back(m_graph.inputOf(entry.block));
        if (m_owners.empty()) // its title is a label, or it has none
            for (const Graph::Entry& entry : entries)
                if (entry.leads)
                    m_owners.push_back(m_graph.inputOf(entry.block));
        std::ranges::sort(m_owners);
        m_owners.erase(std::ranges::unique(m_owners).begin(), m_owners.end());
        for (const size_t input : m_owners) {
            if (const Node& node = m_nodes.named(entries, input); isPublication(node))
                add(node, input);
            m_nodes.release();
        }
    }

    void add(const Node& node, size_t input)
    {
        if (input != m_input)
            flush();
        m_input = input;
        Record& record = m_count < m_batch.size() ? m_batch[m_count] : m_batch.emplace_back();
        record.clear();
        const std::vector<std::string>& repaired = m_publications.read(node, input, record);
        if (record.title.empty()) {
            // A class alone only marks a paper that is mentioned, as a cited one is.
            if (!record.authors.empty() || record.year != 0 || record.incomplete)
                m_reports.remark(input, {Remark::Kind::Skipped, 0, untitled(node)});
            return;
        }
        for (const std::string& name : repaired)
            m_reports.remark(input, {Remark::Kind::Repaired, 0,
                                     Tr::tr("The name %1 was garbled by a wrong encoding.").arg(qt(name))});
        if (record.incomplete)
            m_reports.remark(input, {Remark::Kind::Note, 0,
                                     Tr::tr("“%1” is incomplete: part of it is missing or could not be read.")
                                         .arg(qt(record.title).left(120))});
        if (m_recovered[input]) {
            record.recovered = true;
            record.authority = Authority::Recovered;
        }
        if (++m_count >= m_batchSize)
            flush();
    }

    static QString untitled(const Node& node)
    {
        const std::string_view iri = node.text(Field::Self);
        return iri.empty() ? Tr::tr("A publication has no title.")
                           : Tr::tr("%1 has no title.").arg(qt(iri).left(200));
    }

    const Graph& m_graph;
    const std::vector<bool>& m_recovered;
    const RecordSink& m_sink;
    size_t m_batchSize;
    Reports& m_reports;
    NodeReader m_nodes;
    PublicationReader m_publications{m_nodes};
    std::vector<size_t> m_owners;
    std::vector<Record> m_batch;
    size_t m_count = 0;
    size_t m_input = 0;
};

} // namespace

void assemble(const Graph& graph, const std::vector<bool>& recovered, const RecordSink& sink,
              size_t batchSize, Reports& reports, const Progress& progress)
{
    progress.begin(Tr::tr("Assembling records"), qint64(graph.blockCount()));
    std::vector<std::unique_ptr<Assembler>> assemblers(workerCount());
    parallelFor(graph.blockCount(), [&](size_t block, unsigned worker) {
        if (!assemblers[worker])
            assemblers[worker] = std::make_unique<Assembler>(graph, recovered, sink, batchSize, reports);
        if (!reports.failed(graph.inputOf(block)))
            assemblers[worker]->readBlock(block, progress);
        progress.advance();
    });
    parallelFor(assemblers.size(), [&](size_t place, unsigned) {
        if (assemblers[place])
            assemblers[place]->flush();
    });
}

} // namespace carrel::reading
