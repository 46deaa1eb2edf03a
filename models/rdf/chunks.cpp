#include "models/rdf/chunks.h"

#include "models/base/error.h"
#include "models/rdf/tokens.h"

namespace carrel::rdf {

ChunkCutter::ChunkCutter(std::unique_ptr<Stream> stream, std::string base, size_t chunkSize)
    : m_stream(std::move(stream)), m_names(std::move(base)), m_chunkSize(chunkSize)
{
}

/// The end of the first statement that reaches the chunk size, or nothing if more text is needed to tell.
std::optional<ChunkCutter::Cut> ChunkCutter::findCut(std::string_view text) const
{
    const size_t target = std::min(m_chunkSize, text.size());
    Cut cut;
    for (size_t at = 0, notable = 0;;) {
        if (at >= notable && at < target) {
            notable = nextNotable(text, at, target) + 1;
            const size_t lineStart = text.substr(at, notable - 1 - at).rfind('\n') + 1;
            at += lineStart;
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
    std::string& text = chunk.text;
    text = m_rest;
    std::optional<Cut> cut;
    for (size_t beyond = m_chunkSize / 64 + 1; !cut; beyond *= 2) {
        if (beyond > longestStatement * 2)
            throw Error(Tr::tr("A statement after line %1 is longer than %2 MB.")
                            .arg(QString::number(m_line), QString::number(longestStatement >> 20)));
        const size_t wanted = m_chunkSize + std::min(beyond, longestStatement);
        if (const size_t missing = wanted - std::min(wanted, text.size()); missing > 0 && !m_ended)
            m_ended = m_stream->read(text, missing) < missing;
        cut = findCut(text);
    }

    chunk.names = m_names;
    chunk.firstLine = m_line;
    chunk.directives = cut->directives.size();
    for (const std::string_view directive : cut->directives)
        m_names.apply(directive);
    const bool reopen = cut->inGraph && cut->end < text.size();
    m_rest.assign(reopen, '{').append(text, cut->end);
    text.resize(cut->end);
    text.append(reopen, '}');
    m_line += qint64(countLines(text));
    return !text.empty();
}

} // namespace carrel::rdf
