#include "models/import/reading.h"

#include "models/base/parallel.h"
#include "models/import/format.h"
#include "models/import/graph/assembly.h"
#include "models/import/graph/describer.h"
#include "models/import/readers/bibtex.h"
#include "models/import/readers/property_page.h"
#include "models/import/readers/stripped_triples.h"
#include "models/rdf/rdf_xml.h"
#include "models/rdf/turtle.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QUrl>

#include <atomic>

namespace carrel {
namespace {

using namespace reading;

std::unique_ptr<QIODevice> openDevice(const Input& input)
{
    if (input.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*input.bytes);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    auto file = std::make_unique<QFile>(input.path);
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(input.path == "-" ? file->open(fileno(stdin), mode) : file->open(mode)))
        throw Error(file->errorString());
    return file;
}

std::string baseOf(const Input& input, size_t index)
{
    const bool isFile = !input.bytes && input.path != "-";
    return QUrl::fromLocalFile(isFile ? input.path : QString("/%1/text").arg(index))
        .toEncoded()
        .toStdString();
}

/// With plain spaces for the non-breaking ones that text from a web page is full of.
std::string wholeText(rdf::Stream& stream)
{
    constexpr size_t largest = 128 << 20;
    std::string text;
    if (stream.read(text, largest + 1) > largest)
        throw Error(Tr::tr("Files of this format may have at most %1 MB.").arg(largest >> 20));
    return QByteArray::fromStdString(text).replace("\u00a0", " ").toStdString();
}

/// In a folder, a file that is called a bibliography but is none deserves a word.
bool mayIgnore(const Input& input)
{
    static const QRegularExpression promising(R"((?i)\.(ttl|nt|nq|trig|rdf|bib)(\.(gz|bz2|xz|zst))?$)");
    return input.fromFolder && !input.name.contains(promising);
}

/// The first pass: every core takes the next chunk or file, and adds what it says to the graph.
class FirstPass {
public:
    FirstPass(std::span<const Input> inputs, const RecordSink& sink, const Progress& progress,
              size_t chunkSize, Graph& graph, Reports& reports)
        : recovered(inputs.size()),
          m_inputs(inputs),
          m_sink(sink),
          m_progress(progress),
          m_chunkSize(chunkSize),
          m_graph(graph),
          m_reports(reports)
    {
    }

    void work()
    {
        Describer describer(m_reports);
        rdf::Chunk chunk;
        try {
            while (const std::optional<Task> task = nextTask(chunk)) {
                Bibliography found;
                attempt(task->input, [&] { found = run(*task, chunk, describer); });
                deliver(task->input, found);
            }
        } catch (...) {
            m_stopped = true;
            throw;
        }
    }

    std::vector<bool> recovered;

private:
    /// A chunk of Turtle, or a whole file of another format.
    struct Task {
        size_t input = 0;
        Format format = Format::Turtle;
        std::unique_ptr<rdf::Stream> stream;
    };

    void attempt(size_t input, const std::function<void()>& step)
    {
        try {
            step();
        } catch (const NotBibliography& error) {
            m_reports.fail(input, error.message(), mayIgnore(m_inputs[input]));
        } catch (const Error& error) {
            m_reports.fail(input, error.message());
        }
    }

    std::optional<Task> nextTask(rdf::Chunk& chunk)
    {
        const std::scoped_lock lock(m_mutex);
        std::optional<Task> task;
        while (!task && !m_stopped && (m_cutter || m_opened < m_inputs.size())) {
            m_progress.check();
            if (m_cutter) {
                const size_t input = m_opened - 1;
                attempt(input, [&] {
                    if (!m_reports.failed(input) && m_cutter->next(chunk))
                        task = Task{input};
                });
                if (!task)
                    m_cutter.reset();
            } else {
                const size_t input = m_opened++;
                attempt(input, [&] { task = open(input); });
            }
        }
        return task;
    }

    std::optional<Task> open(size_t input)
    {
        std::unique_ptr<rdf::Stream> stream = rdf::openText(openDevice(m_inputs[input]), m_progress);
        const Format format = formatOf(stream->peek(formatHeadSize));
        recovered[input] = format == Format::PropertyPage;
        if (format != Format::Turtle)
            return Task{input, format, std::move(stream)};
        m_cutter.emplace(std::move(stream), baseOf(m_inputs[input], input), m_chunkSize);
        return std::nullopt;
    }

    /// Gives the records of the formats that are not triples.
    Bibliography run(const Task& task, rdf::Chunk& chunk, Describer& describer)
    {
        const auto store = [&] { m_graph.add(task.input, describer.pack()); };
        describer.begin(task.input);
        switch (task.format) {
        case Format::Turtle: rdf::parseChunk(chunk, describer); break;
        case Format::RdfXml:
            rdf::parseRdfXml(*task.stream, baseOf(m_inputs[task.input], task.input), describer, store);
            break;
        case Format::PropertyPage: parsePropertyPage(wholeText(*task.stream), describer); break;
        case Format::StrippedTriples: return {recoverStrippedTriples(wholeText(*task.stream))};
        case Format::CslJson: return readCslJson(wholeText(*task.stream));
        case Format::Bibtex: return readBibtex(wholeText(*task.stream), m_progress);
        }
        store();
        return {};
    }

    void deliver(size_t input, const Bibliography& found)
    {
        for (const Remark& remark : found.remarks)
            m_reports.remark(input, remark);
        if (found.records.empty())
            return;
        m_sink(input, found.records);
        m_reports.count(input, found.records.size());
    }

    std::span<const Input> m_inputs;
    const RecordSink& m_sink;
    const Progress& m_progress;
    size_t m_chunkSize;
    Graph& m_graph;
    Reports& m_reports;
    std::atomic<bool> m_stopped = false;
    std::mutex m_mutex;
    size_t m_opened = 0;
    std::optional<rdf::ChunkCutter> m_cutter;
};

/// Of all inputs together; 0 if one is a pipe.
qint64 sizeOf(std::span<const Input> inputs)
{
    qint64 total = 0;
    for (const Input& input : inputs) {
        if (!input.bytes && (input.path == "-" || !QFileInfo(input.path).isFile()))
            return 0;
        total += input.bytes ? input.bytes->size() : QFileInfo(input.path).size();
    }
    return total;
}

/// An input without records is fine as long as another has some, since it may describe their authors.
void explainEmptyImport(std::vector<ReadReport>& reports)
{
    if (std::ranges::any_of(reports, [](const ReadReport& report) { return report.records > 0; }))
        return;
    for (ReadReport& report : reports) {
        if (report.ignored || !report.failure.isEmpty())
            continue;
        const auto fault = std::ranges::find(report.remarks, Remark::Kind::Skipped, &Remark::kind);
        if (fault == report.remarks.end())
            report.failure =
                Tr::tr("It holds no publication data in a vocabulary that Carrel reads. It may "
                       "describe only people or terms, or link to publications without their titles.");
        else if (fault->line == 0)
            report.failure = Tr::tr("No publication could be read. %1").arg(fault->cause);
        else
            report.failure = Tr::tr("No publication could be read. Line %1: %2")
                                 .arg(QString::number(fault->line), fault->cause);
    }
    if (!reports.empty() && std::ranges::all_of(reports, &ReadReport::ignored))
        reports.front() = {
            .failure = Tr::tr("Neither this nor any other file in its folder is RDF, CSL-JSON or BibTeX.")};
}

} // namespace

std::vector<ReadReport> readRecords(std::span<const Input> inputs, const RecordSink& sink,
                                    const QString& scratchFolder, const Progress& progress,
                                    const ReadTuning& tuning)
{
    Reports reports(inputs.size());
    try {
        Graph graph(scratchFolder, tuning.memoryBudget);
        FirstPass intake(inputs, sink, progress, tuning.chunkSize, graph, reports);
        progress.begin(Tr::tr("Reading files"), sizeOf(inputs));
        parallelFor(workerCount(), [&](size_t, unsigned) { intake.work(); });

        std::vector<bool> failed(inputs.size());
        for (size_t input = 0; input < inputs.size(); ++input)
            failed[input] = reports.failed(input);
        graph.seal(failed);
        assemble(graph, intake.recovered, sink, tuning.batchSize, reports, progress);
    } catch (const Graph::ScratchFailure& failure) {
        throw Error(failure.message);
    }
    std::vector<ReadReport> finished = reports.finish();
    explainEmptyImport(finished);
    return finished;
}

} // namespace carrel
