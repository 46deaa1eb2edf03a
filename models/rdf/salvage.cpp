#include "models/rdf/salvage.h"

#include "models/base/text.h"
#include "models/rdf/parser.h"
#include "models/rdf/tokens.h"

namespace carrel::rdf {
namespace {

bool isName(const Token& token)
{
    return token.kind == Token::Kind::Iri || token.kind == Token::Kind::Word;
}

std::string lostTerm()
{
    return '<' + std::string(lostIri) + '>';
}

/// Whether a string ended early, at a quotation mark that belongs to its text: `"Jo "Sam" Mo"`. `next` is
/// the token after it on the same line.
bool isCutShort(std::string_view text, const Token& string, const Token& next)
{
    if (string.kind != Token::Kind::String || next.kind == Token::Kind::End)
        return false;
    const bool isLanguageTag = text[next.begin] == '@';
    const bool touches = next.begin == string.end;
    return !isLanguageTag && (isName(next) || next.kind == Token::Kind::String || touches);
}

/// What the tokens around a syntax error tell of it.
struct Aftermath {
    qint64 faultLine = 1;         ///< of the last token up to the line where Serd gave up
    bool literalCutShort = false; ///< the last triple that Serd gave has only the start of its literal
    size_t nextSubject = 0;       ///< the first name from the fault's line on that is not indented
};

/// For a statement that starts with `token` on line 1.
Aftermath aftermathOf(std::string_view text, Token token, qint64 lineOfError)
{
    Aftermath after;
    qint64 line = 1;
    while (true) {
        const Token next = nextToken(text, token.end);
        const qint64 nextLine = line + qint64(countLines(text.substr(token.begin, next.begin - token.begin)));
        if (line <= lineOfError)
            after.faultLine = line;
        if (line == lineOfError && nextLine == line && isCutShort(text, token, next))
            after.literalCutShort = true;

        const bool startsSubject = isName(next) && nextLine >= lineOfError && text[next.begin - 1] == '\n';
        if (next.kind == Token::Kind::End || startsSubject) {
            after.nextSubject = next.begin;
            return after;
        }
        token = next;
        line = nextLine;
    }
}

/// The punctuation that a string or an IRI without an end has swallowed with its line.
std::string_view swallowedBy(const Token& token, std::string_view spelling)
{
    if (token.kind != Token::Kind::Unclosed && token.kind != Token::Kind::Undecided)
        return {};
    spelling = trimmed(spelling);
    const std::string_view last = spelling.substr(spelling.size() - 1);
    return last == "." || last == ";" || last == "," ? last : std::string_view();
}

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
            size_t end = begin;
            size_t tokenCount = 0;
            while (!endsStatement(token.kind)) {
                end = token.end;
                ++tokenCount;
                token = nextToken(text, token.end);
            }

            constexpr size_t longestGraphName = 3; // GRAPH [ ]
            const bool namesGraph = token.kind == Token::Kind::OpenGraph && tokenCount <= longestGraphName;
            const bool stops = token.kind == Token::Kind::Stop || token.kind == Token::Kind::CloseGraph;
            if (tokenCount > 0 && !namesGraph)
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
        bool afterLostTerm = false;
        for (Token token = nextToken(text, 0); token.kind != Token::Kind::End;
             token = nextToken(text, done)) {
            const std::string_view gap = text.substr(done, token.begin - done);
            const size_t gapLines = countLines(gap);
            mended.append(gapLines, '\n');
            if (!gap.empty() && !gap.ends_with('\n'))
                mended += ' ';
            line += qint64(gapLines);

            const std::string_view spelling = token.in(text);
            const bool isDatatype = text.substr(0, token.begin).ends_with('^') && spelling != "^";
            const bool qualifiesLiteral = isDatatype || spelling == "^" || spelling.starts_with('@');
            // Datatypes are not used, so the prefix of one need not be declared.
            const bool isHarmless = isDatatype && token.kind == Token::Kind::Word && isSound(spelling);
            const QString flaw = isHarmless ? QString() : flawOf(token.kind, spelling);
            if (!flaw.isEmpty()) {
                m_sink.skip(line, flaw);
                mended += lostTerm();
                mended.append(countLines(spelling), '\n');
                mended += swallowedBy(token, spelling);
                afterLostTerm = true;
            } else if (!afterLostTerm || !qualifiesLiteral) {
                // The language or datatype of a lost literal goes with it. Everything else stays.
                mended += spelling;
                afterLostTerm = false;
            }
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
        if (!isName(subject)) {
            // Without a name, the subject cannot be marked as damaged, so nothing of it is kept.
            m_sink.rollBack(mark);
            return after.nextSubject;
        }
        if (after.literalCutShort)
            m_sink.rollBack(fault->beforeLastTriple);
        const std::string damage = std::string(subject.in(text)) + ' ' + lostTerm() + ' ' + lostTerm() + " .";
        m_parser.parse(damage.c_str(), SERD_TURTLE);
        return after.nextSubject;
    }

    const Chunk& m_chunk;
    TripleSink& m_sink;
    Parser m_parser;
    size_t m_counted = 0;
    qint64 m_linesCounted = 0;
};

} // namespace

void salvageChunk(const Chunk& chunk, TripleSink& sink)
{
    Salvage(chunk, sink).run();
}

} // namespace carrel::rdf
