#include "models/rdf/turtle.h"

#include "models/rdf/parser.h"
#include "models/rdf/salvage.h"
#include "models/rdf/tokens.h"

namespace carrel::rdf {
namespace {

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
        if (!chunk.expectsQuads && Parser(chunk.names, chunk.directives, sink).parse(Shorthand(chunk.text)))
            return;
        sink.rollBack(mark);
        // TriG covers Turtle and N-Triples. Files are joined with `cat`, so the other syntax gets a try too.
        const auto syntaxes =
            chunk.expectsQuads ? std::array{SERD_NQUADS, SERD_TRIG} : std::array{SERD_TRIG, SERD_NQUADS};
        for (const SerdSyntax syntax : syntaxes) {
            if (!Parser(chunk.names, chunk.directives, sink).parse(chunk.text.c_str(), syntax))
                return;
            sink.rollBack(mark);
        }
    }
    salvageChunk(chunk, sink);
}

std::vector<Triple> parseTurtle(std::string_view text, const std::string& base)
{
    TripleList list;
    Chunk chunk{std::string(text), Names(base)};
    parseChunk(chunk, list);
    return std::move(list.triples);
}

} // namespace carrel::rdf
