#include "models/import/format.h"

#include "models/base/text.h"
#include "models/rdf/tokens.h"

#include <QRegularExpression>

namespace carrel::reading {
namespace {

QRegularExpression sign(const char* pattern)
{
    return QRegularExpression(QString("(*ANYCRLF)") + pattern, QRegularExpression::MultilineOption);
}

void refuseBinary(std::string_view head)
{
    constexpr size_t tarMagicAt = 257;
    if (head.starts_with("PK\3\4") ||
        (head.size() > tarMagicAt && head.substr(tarMagicAt).starts_with("ustar")))
        throw NotBibliography(
            Tr::tr("It is a zip or tar archive. Unpack it, and open its files or its folder."));
    if (head.starts_with("%PDF"))
        throw NotBibliography(Tr::tr("It is a PDF document, not a bibliography."));
    if (std::ranges::count(head.substr(0, 256), '\0') > 8)
        throw NotBibliography(Tr::tr("It is not text, or it is UTF-16 without a byte order mark."));
}

Format markupFormat(const QString& head)
{
    static const auto html = sign(R"((?i)<(!doctype\s+html|html|head|body)[\s>])");
    static const auto root = sign(R"(<([\w.-]+:)?RDF[\s>])");
    const auto rdf = root.match(head);
    if (const auto page = html.match(head);
        page.hasMatch() && (!rdf.hasMatch() || page.capturedStart() < rdf.capturedStart()))
        throw NotBibliography(
            Tr::tr("It is an HTML page, not RDF. The download may have given an error page."));
    if (rdf.hasMatch() || (head.contains("22-rdf-syntax-ns#") && !head.contains("<svg")) ||
        head.contains("<!ENTITY"))
        return Format::RdfXml;
    throw NotBibliography(Tr::tr("It is XML, but not RDF/XML."));
}

Format jsonFormat(const QString& head)
{
    static const auto linkedData = sign(R"re("@(context|graph|id)"\s*:)re");
    if (head.contains(linkedData))
        throw Error(
            Tr::tr("It is JSON-LD, which Carrel does not read. Save it as Turtle, N-Triples or RDF/XML."));
    return Format::CslJson;
}

} // namespace

Format formatOf(std::string_view head)
{
    static const auto markup =
        sign(R"((?i)\A<([?!]|(html|head|body)>|[\w.:-]+\s+[\w:.-]+\s*=|\w+>\s*<\w+>[^\s<]))");
    static const auto json = sign(R"(\A(\[\s*(\{|\]\s*\z)|\{\s*"))");
    static const auto propertyPage = sign(R"(^\s*(Property\s*Value\s*$|dc:identifier\s+DBLP\s))");
    static const auto stripped = sign(R"("\^\^\s*\.|provenance information for RDF data of dblp record)");
    static const auto bibtex = sign(R"(^\s*@(?!prefix|base)[A-Za-z]+\s*[{(])");
    static const auto ris = sign(R"(^TY  - )");
    static const auto turtle =
        sign(R"(^\s*(@prefix\s|PREFIX\s|<\w+:\S*>\s+[<a]|(\[\s*\]?|_:\S+|\w*:\w+)\s+(a\s|<|\w*:\w)))");

    refuseBinary(head);
    if (trimmed(head).empty() && head.size() < formatHeadSize)
        throw NotBibliography(Tr::tr("It is empty."));
    const QString text = qt(trimmed(head)).replace(QChar::Nbsp, u' ');
    if (text.contains(markup))
        return markupFormat(text);
    if (text.contains(json))
        return jsonFormat(text);

    using enum rdf::Token::Kind;
    const rdf::Token::Kind first = rdf::nextToken(head, 0).kind;
    if (first == Directive || first == Iri || (first == End && head.size() >= formatHeadSize))
        return Format::Turtle;
    if (text.contains(propertyPage))
        return Format::PropertyPage;
    if (text.contains(stripped) && !text.contains("<http"))
        return Format::StrippedTriples;
    if (text.contains(bibtex))
        return Format::Bibtex;
    if (text.contains(ris))
        throw Error(Tr::tr("It is RIS, which Carrel does not read. Export it as CSL-JSON, BibTeX or RDF."));
    if (first == OpenGraph || text.contains(turtle))
        return Format::Turtle;
    throw NotBibliography(Tr::tr("It is not RDF, CSL-JSON or BibTeX."));
}

} // namespace carrel::reading
