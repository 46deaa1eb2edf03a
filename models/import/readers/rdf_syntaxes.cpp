#include "models/import/readers/rdf_syntaxes.h"

#include "models/base/parallel.h"
#include "models/rdf/rdf_xml.h"
#include "models/rdf/tokens.h"
#include "models/rdf/turtle.h"

namespace carrel::reading {
namespace {

const QRegularExpression& rdfRoot()
{
    static const auto root = signOf(R"(<([\w.-]+:)?RDF[\s>])");
    return root;
}

/// Parses the chunks of one file. Any number of threads may do so at once.
class ChunkParsing {
public:
    ChunkParsing(rdf::Stream& stream, const ReaderSink& sink)
        : m_sink(sink), m_cutter(stream, sink.base(), sink.shared().tuning.chunkSize)
    {
    }

    /// Tells whether the file has ended.
    bool parse(size_t mostChunks)
    {
        Describer describer = m_sink.describer();
        rdf::Chunk chunk;
        try {
            for (size_t count = 0; count < mostChunks; ++count) {
                if (!cutNext(chunk))
                    return true;
                rdf::parseChunk(chunk, describer);
                describer.store();
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_stopped = true;
            throw;
        }
        return false;
    }

private:
    bool cutNext(rdf::Chunk& chunk)
    {
        const std::scoped_lock lock(m_mutex);
        m_sink.shared().progress.check();
        if (m_stopped)
            return false;
        // This stays set if the cutter throws, so that no other thread reads on in a broken stream.
        m_stopped = true;
        m_stopped = !m_cutter.next(chunk);
        return !m_stopped;
    }

    const ReaderSink& m_sink;
    std::mutex m_mutex;
    rdf::ChunkCutter m_cutter;
    bool m_stopped = false;
};

} // namespace

Sniffed sniffTurtle(const Head& head)
{
    using enum rdf::Token::Kind;
    const rdf::Token::Kind first = rdf::nextToken(head.bytes(), 0).kind;
    const bool isAllComments = first == End && !head.isWholeFile();
    if (first == Directive || first == Iri || isAllComments)
        return Sniffed::Surely;
    static const auto statement =
        signOf(R"(^\s*(@prefix\s|PREFIX\s|<\w+:\S*>\s+[<a]|(\[\s*\]?|_:\S+|\w*:\w+)\s+(a\s|<|\w*:\w)))");
    return first == OpenGraph || head.text().contains(statement) ? Sniffed::Perhaps : Sniffed::No;
}

void readTurtle(rdf::Stream& stream, ReaderSink& sink)
{
    // A small file is not worth starting threads for, and the other cores may have files of their own.
    constexpr size_t chunksOfASmallFile = 8;
    ChunkParsing parsing(stream, sink);
    if (parsing.parse(chunksOfASmallFile))
        return;
    const std::scoped_lock lock(sink.shared().allCores);
    parallelFor(workerCount(), [&](size_t, unsigned) { parsing.parse(SIZE_MAX); });
}

bool isHtmlPage(const Head& head)
{
    static const auto html = signOf(R"((?i)<(!doctype\s+html|html|head|body)[\s>])");
    const qsizetype page = head.text().indexOf(html);
    const qsizetype root = head.text().indexOf(rdfRoot());
    return page >= 0 && (root < 0 || page < root);
}

Sniffed sniffRdfXml(const Head& head)
{
    const QString& text = head.text();
    // The root element is optional, and a long list of entities may push it out of the head.
    const bool usesRdf = text.contains("22-rdf-syntax-ns#") && !text.contains("<svg");
    const bool looksLikeRdf = text.contains(rdfRoot()) || usesRdf || text.contains("<!ENTITY");
    return looksLikeRdf && !isHtmlPage(head) ? Sniffed::Surely : Sniffed::No;
}

void readRdfXml(rdf::Stream& stream, ReaderSink& sink)
{
    Describer describer = sink.describer();
    rdf::parseRdfXml(stream, sink.base(), describer, [&] { describer.store(); });
    describer.store();
}

} // namespace carrel::reading
