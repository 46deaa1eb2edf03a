#include "models/import/readers/property_page.h"

#include "models/base/text.h"
#include "models/import/graph/vocabulary.h"

namespace carrel::reading {

static rdf::Term valueOnPage(std::string_view value, std::string& expanded)
{
    if (value.starts_with('<') && value.ends_with('>'))
        return {rdf::Term::Kind::Iri, value.substr(1, value.size() - 2)};
    if (const size_t type = value.rfind("(xsd:"); type != std::string_view::npos && value.ends_with(')'))
        return {rdf::Term::Kind::Literal, trimmed(value.substr(0, type))};
    expanded =
        value.find(' ') == std::string_view::npos ? Vocabulary::instance().expand(value) : std::string();
    return expanded.empty() ? rdf::Term{rdf::Term::Kind::Literal, value}
                            : rdf::Term{rdf::Term::Kind::Iri, expanded};
}

static void parsePropertyPage(std::string_view text, rdf::TripleSink& sink)
{
    rdf::Term subject{.kind = rdf::Term::Kind::Anonymous};
    std::string expanded;
    for (qint64 number = 1; !text.empty(); ++number) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));

        // Each table is one record, and several may have been saved to one file.
        if (line.starts_with("Property") && trimmed(line.substr(8)) == "Value")
            ++subject.number;
        const size_t gap = std::min(line.find_first_of(" \t<"), line.size());
        const unsigned predicate = sink.predicate(Vocabulary::instance().expand(line.substr(0, gap)));
        if (predicate == 0)
            continue;
        const std::string_view value = trimmed(line.substr(gap));
        QString flaw;
        if (line.size() > rdf::longestTerm)
            flaw = rdf::termTooLong();
        else if (!QByteArrayView(line).isValidUtf8())
            flaw = Tr::tr("The line is not UTF-8; it may be Latin-1. Save the file as UTF-8.");
        else if (value.empty() || (value.starts_with("<http") && !value.ends_with('>')))
            flaw = Tr::tr("The line is cut short.");
        if (!flaw.isEmpty())
            sink.skip(number, flaw);
        sink.add(subject, predicate, flaw.isEmpty() ? valueOnPage(value, expanded) : rdf::Term());
    }
}

Sniffed sniffPropertyPage(const Head& head)
{
    static const auto heading = signOf(R"(^\s*(Property\s*Value\s*$|dc:identifier\s+DBLP\s))");
    return head.text().contains(heading) ? Sniffed::Surely : Sniffed::No;
}

void readPropertyPage(rdf::Stream& stream, ReaderSink& sink)
{
    Describer describer = sink.describer();
    parsePropertyPage(wholeText(stream), describer);
    describer.store();
}

} // namespace carrel::reading
