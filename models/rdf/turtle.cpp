#include "models/rdf/turtle.h"

#include "models/base/text.h"
#include "models/rdf/parser.h"
#include "models/rdf/tokens.h"

namespace carrel::rdf {
namespace {

/// Serd lets some malformed UTF-8 pass, and takes a zero byte for the end.
bool isSound(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8() && text.find('\0') == std::string_view::npos;
}

/// Serd respells `_:b1` as `_:B1`, so labels that start with that capital get a second one. Nothing if
/// there are none.
std::optional<std::string> withCapitalLabelsApart(std::string_view text)
{
    size_t at = text.find('B', 2);
    while (at != std::string_view::npos && text.substr(at - 2, 2) != "_:")
        at = text.find('B', at + 1);
    if (at == std::string_view::npos)
        return {};

    std::string apart;
    size_t copied = 0;
    for (Token token = nextToken(text, 0); token.kind != Token::Kind::End; token = nextToken(text, token.end))
        if (token.kind == Token::Kind::Word && token.in(text).starts_with("_:B")) {
            apart.append(text.substr(copied, token.begin + 2 - copied)) += 'B';
            copied = token.begin + 2;
        }
    return apart.append(text.substr(copied));
}

struct Aftermath {
    qint64 faultLine = 1;
    bool fragment = false;  ///< the last literal ended early, at a quotation mark that belongs to its text
    size_t nextSubject = 0; ///< the first term from the fault's line on that is not indented
};

/// For a statement that starts with `token` on line 1, where Serd gave up on `line`.
Aftermath aftermathOf(std::string_view text, Token token, qint64 line)
{
    Aftermath after;
    for (qint64 tokenLine = 1;;) {
        const Token next = nextToken(text, token.end);
        const auto breaks = qint64(countLines(text.substr(token.begin, next.begin - token.begin)));
        const bool isTerm = next.kind == Token::Kind::Iri || next.kind == Token::Kind::Word;
        const bool runsOn = next.kind != Token::Kind::End && text[next.begin] != '@' && breaks == 0 &&
                            (isTerm || next.kind == Token::Kind::String || next.begin == token.end);
        if (tokenLine <= line) {
            after.faultLine = tokenLine;
            after.fragment |= tokenLine == line && token.kind == Token::Kind::String && runsOn;
        }
        tokenLine += breaks;
        token = next;
        after.nextSubject = next.begin;
        if (next.kind == Token::Kind::End || (isTerm && tokenLine >= line && text[next.begin - 1] == '\n'))
            return after;
    }
}

/// The punctuation that a string or an IRI without an end has swallowed with its line.
std::string_view swallowedBy(const Token& token, std::string_view spelling)
{
    const bool unclosed = token.kind == Token::Kind::Unclosed || token.kind == Token::Kind::Undecided;
    spelling = trimmed(spelling);
    return unclosed && spelling.find_last_of(".;,") == spelling.size() - 1
               ? spelling.substr(spelling.size() - 1)
               : "";
}

/// Reads a chunk that has faults, one statement at a time, so that each fault costs as little as it can.
class Salvage {
public:
    Salvage(const Chunk& chunk, TripleSink& sink)
        : m_chunk(chunk), m_sink(sink), m_parser(chunk.names, 0, sink)
    {
    }

    void run()
    {
        const std::string_view text = m_chunk.text;
        Token token;
        do {
            token = nextToken(text, token.end);
            const size_t begin = token.begin;
            size_t count = 0;
            size_t end = begin;
            for (; !endsStatement(token.kind); token = nextToken(text, token.end), ++count)
                end = token.end;

            const bool namesGraph = token.kind == Token::Kind::OpenGraph && count <= 3;
            const bool stops = token.kind == Token::Kind::Stop || token.kind == Token::Kind::CloseGraph;
            if (count > 0 && !namesGraph)
                statement(std::string(text.substr(begin, end - begin)) + (stops ? " ." : ""), lineAt(begin));
            if (token.kind == Token::Kind::Directive && !m_parser.changeNames().apply(token.in(text)))
                m_sink.skip(lineAt(token.begin), Tr::tr("This prefix or base cannot be read."));
        } while (token.kind != Token::Kind::End);
    }

private:
    static bool endsStatement(Token::Kind kind)
    {
        using enum Token::Kind;
        return kind == End || kind == Stop || kind == OpenGraph || kind == CloseGraph || kind == Directive;
    }

    qint64 lineAt(size_t place)
    {
        m_linesCounted +=
            qint64(countLines(std::string_view(m_chunk.text).substr(m_counted, place - m_counted)));
        m_counted = place;
        return m_chunk.firstLine + m_linesCounted;
    }

    bool parsesWhole(const std::string& text)
    {
        const size_t mark = m_sink.mark();
        for (const SerdSyntax syntax : {SERD_TURTLE, SERD_NQUADS}) {
            if (!m_parser.parse(text.c_str(), syntax))
                return true;
            m_sink.rollBack(mark);
        }
        return false;
    }

    void statement(const std::string& text, qint64 line)
    {
        if (isSound(text) && parsesWhole(text))
            return;
        const std::string mended = withoutBadTerms(text, line);
        if (parsesWhole(mended))
            return;
        for (size_t at = 0; at < mended.size();) {
            const size_t next = readUpToFault(mended, at, line);
            line += qint64(countLines(std::string_view(mended).substr(at, next - at)));
            at = next;
        }
    }

    /// Why a token is no term, or nothing if it may be one.
    QString flawOf(Token::Kind kind, std::string_view token) const
    {
        const QString shown = qt(token.substr(0, 120));
        if (!QByteArrayView(token).isValidUtf8())
            return Tr::tr("The text is not UTF-8, and may be Latin-1; save the file as UTF-8: %1")
                .arg(shown.simplified());
        if (token.find('\0') != std::string_view::npos)
            return Tr::tr("There is a zero byte in the text.");
        if (token.size() > longestTerm)
            return termTooLong();
        if (kind == Token::Kind::Unclosed || kind == Token::Kind::Undecided)
            return Tr::tr("This is never closed: %1").arg(shown.simplified());
        const auto illegal = [](char c) { return uint8_t(c) <= ' ' || std::strchr("\"<^`{|}", c); };
        if (kind == Token::Kind::Iri && std::ranges::any_of(token.substr(1), illegal))
            return Tr::tr("Bad IRI, with a space or another character that must be escaped: %1").arg(shown);
        std::string buffer;
        if (kind == Token::Kind::Word && token.find(':') != std::string_view::npos &&
            !token.starts_with("_:") && !m_parser.names().expand(token, buffer))
            return Tr::tr("“%1” has no declared prefix.").arg(shown);
        return {};
    }

    /// Reports the terms that cannot be read, and puts a stand-in for each. Drops comments, and keeps lines.
    std::string withoutBadTerms(std::string_view text, qint64 line)
    {
        std::string mended;
        size_t done = 0;
        bool replaced = false;
        for (Token token = nextToken(text, 0); token.kind != Token::Kind::End;
             token = nextToken(text, done)) {
            const std::string_view gap = text.substr(done, token.begin - done);
            const std::string_view spelling = token.in(text);
            const size_t gapLines = countLines(gap);
            mended.append(gapLines, '\n').append(!gap.empty() && !gap.ends_with('\n'), ' ');
            line += qint64(gapLines);
            // A datatype does not matter, and neither does what qualifies a literal that is gone.
            const bool datatype = token.begin > 0 && text[token.begin - 1] == '^' && spelling != "^";
            const bool qualifies = datatype || spelling == "^" || spelling.starts_with('@');
            const QString flaw = datatype && token.kind == Token::Kind::Word && isSound(spelling)
                                     ? QString()
                                     : flawOf(token.kind, spelling);
            if (!flaw.isEmpty()) {
                m_sink.skip(line, flaw);
                mended.append("<").append(lostIri).append(">").append(countLines(spelling), '\n');
                mended += swallowedBy(token, spelling);
            } else if (!qualifies || !replaced) {
                mended += spelling;
            }
            replaced = !flaw.isEmpty() || (replaced && qualifies);
            line += qint64(countLines(spelling));
            done = token.end;
        }
        return mended;
    }

    /// Keeps what comes before the fault, and gives the place where a new subject seems to start after it.
    size_t readUpToFault(const std::string& text, size_t begin, qint64 line)
    {
        const size_t mark = m_sink.mark();
        const std::optional<Fault> fault = m_parser.parse(text.c_str() + begin, SERD_TURTLE);
        if (!fault)
            return text.size();

        const Token subject = nextToken(text, begin);
        const Aftermath after = aftermathOf(text, subject, fault->line);
        m_sink.skip(line + after.faultLine - 1, fault->cause);
        const bool named = subject.kind == Token::Kind::Iri || subject.kind == Token::Kind::Word;
        if (!named || after.fragment)
            m_sink.rollBack(named ? fault->beforeLastTriple : mark);
        if (const std::string lost = " <" + std::string(lostIri) + ">"; named)
            m_parser.parse((std::string(subject.in(text)) + lost + lost + " .").c_str(), SERD_TURTLE);
        return after.nextSubject;
    }

    const Chunk& m_chunk;
    TripleSink& m_sink;
    Parser m_parser;
    size_t m_counted = 0;
    qint64 m_linesCounted = 0;
};

class TripleList : public TripleSink {
public:
    std::vector<Triple> triples;

    unsigned predicate(std::string_view iri) override
    {
        m_predicates.emplace_back(iri);
        return m_predicates.size();
    }

    void add(const Term& subject, unsigned predicate, const Term& object) override
    {
        triples.push_back(
            {spelt(subject), m_predicates[predicate - 1], spelt(object), object.kind == Term::Kind::Literal});
    }

    void damage(const Term&) override {}
    void skip(qint64 line, const QString& cause) override
    {
        throw Error(Tr::tr("Line %1: %2").arg(QString::number(line), cause));
    }
    size_t mark() const override { return triples.size(); }
    void rollBack(size_t mark) override { triples.resize(mark); }

private:
    static std::string spelt(const Term& term)
    {
        if (term.kind == Term::Kind::Anonymous)
            return "_:b" + std::to_string(term.number);
        return std::string(term.kind == Term::Kind::Blank ? "_:" : "").append(term.text);
    }

    std::vector<std::string> m_predicates;
};

} // namespace

void parseChunk(Chunk& chunk, TripleSink& sink)
{
    if (std::optional<std::string> apart = withCapitalLabelsApart(chunk.text))
        chunk.text = std::move(*apart);
    if (isSound(chunk.text)) {
        const size_t mark = sink.mark();
        for (const SerdSyntax syntax : {SERD_TRIG, SERD_NQUADS}) {
            if (!Parser(chunk.names, chunk.directives, sink).parse(chunk.text.c_str(), syntax))
                return;
            sink.rollBack(mark);
        }
    }
    Salvage(chunk, sink).run();
}

std::vector<Triple> parseTurtle(std::string_view text, const std::string& base)
{
    TripleList list;
    Chunk chunk{std::string(text), Names(base)};
    parseChunk(chunk, list);
    return std::move(list.triples);
}

} // namespace carrel::rdf
