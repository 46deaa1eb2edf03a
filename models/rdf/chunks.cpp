#include "models/rdf/chunks.h"

#include "models/base/error.h"
#include "models/rdf/tokens.h"

namespace carrel::rdf {

/// Whether the first statement is four terms in a row, which only N-Quads allows.
static bool startsWithQuad(std::string_view text)
{
    using enum Token::Kind;
    int terms = 0;
    Token token = nextToken(text, 0);
    for (; token.kind != Stop; token = nextToken(text, token.end)) {
        const std::string_view spelling = token.in(text);
        if (token.kind == Iri || token.kind == String || spelling.starts_with("_:")) {
            const bool isDatatype = text.substr(0, token.begin).ends_with('^');
            if (!isDatatype)
                ++terms;
        } else if (token.kind == Directive || (spelling != "^" && !spelling.starts_with('@'))) {
            return false;
        }
    }
    return terms == 4;
}

ChunkCutter::ChunkCutter(Stream& stream, std::string base, size_t chunkSize)
    : m_stream(stream), m_names(std::move(base)), m_chunkSize(chunkSize)
{
}

/// The end of the first statement that reaches the chunk size, or nothing if more text is needed to tell.
std::optional<ChunkCutter::Cut> ChunkCutter::findCut(std::string_view text) const
{
    const size_t target = std::min(m_chunkSize, text.size());
    Cut cut;
    size_t at = 0;
    size_t afterNotable = 0;
    while (true) {
        // Most lines hold nothing that matters here, so this leaps to the start of the next line that may.
        if (at >= afterNotable && at < target) {
            const size_t notable = nextNotable(text, at, target);
            const size_t lineEnd = text.substr(at, notable - at).rfind('\n');
            if (lineEnd != std::string_view::npos)
                at += lineEnd + 1;
            afterNotable = notable + 1;
        }
        const Token token = nextToken(text, at);
        at = token.end;
        if (!m_ended && (at == text.size() || token.kind == Token::Kind::Undecided))
            return std::nullopt;
        if (token.kind == Token::Kind::Directive)
            cut.directives.push_back(token.in(text));
        if (token.kind == Token::Kind::OpenGraph || token.kind == Token::Kind::CloseGraph)
            cut.inGraph = token.kind == Token::Kind::OpenGraph;
        const bool closes = token.kind == Token::Kind::Stop || token.kind == Token::Kind::CloseGraph;
        if (token.kind == Token::Kind::End || (closes && at >= target && at < text.size())) {
            cut.end = at;
            return cut;
        }
    }
}

bool ChunkCutter::next(Chunk& chunk)
{
    constexpr size_t longestStatement = 64 << 20;
    if (m_ended && m_rest.empty())
        return false;
    std::string& text = chunk.text;
    text = m_rest;
    std::optional<Cut> cut;
    for (size_t beyond = m_chunkSize / 64 + 1; !cut; beyond *= 2) {
        if (beyond > longestStatement * 2)
            throw Error(Tr::tr("A statement after line %1 is longer than %2 MB.")
                            .arg(QString::number(m_line), QString::number(longestStatement >> 20)));
        const size_t wanted = m_chunkSize + std::min(beyond, longestStatement);
        if (const size_t missing = wanted - std::min(wanted, text.size()); missing > 0 && !m_ended)
            m_ended = m_stream.read(text, missing) < missing;
        cut = findCut(text);
    }

    chunk.names = m_names;
    chunk.firstLine = m_line;
    chunk.directives = cut->directives.size();
    if (!m_expectsQuads)
        m_expectsQuads = startsWithQuad(text);
    if (!cut->directives.empty())
        m_expectsQuads = false;
    chunk.expectsQuads = *m_expectsQuads;

    // Only later chunks need the names, and most small files have none.
    const bool isLast = m_ended && cut->end == text.size();
    if (!isLast)
        for (const std::string_view directive : cut->directives)
            m_names.apply(directive);

    m_rest.assign(text, cut->end);
    text.resize(cut->end);
    if (cut->inGraph && !m_rest.empty()) {
        text += '}';
        m_rest.insert(m_rest.begin(), '{');
    }
    m_line += qint64(countLines(text));
    return !text.empty();
}

} // namespace carrel::rdf
