#include "models/import/readers/stripped_triples.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/import/values.h"
#include "models/rdf/tokens.h"
#include "models/rdf/turtle.h"
#include "models/record/identifiers.h"

#include <QRegularExpression>

// With the predicates gone, a literal is known by its subject (the record, an identifier or a signature), by
// its shape, and by its place in dblp's order: label, identifiers, title, signatures, pages, venue, volume,
// year.

namespace carrel::reading {
namespace {

struct Remnant {
    std::string_view subject; ///< a blank node, or empty for the record itself
    std::string text;
    bool typed = false;
};

std::vector<Remnant> remnantsOf(std::string_view text)
{
    std::vector<Remnant> remnants;
    std::string_view before;
    for (rdf::Token token = rdf::nextToken(text, 0); token.kind != rdf::Token::Kind::End;
         token = rdf::nextToken(text, token.end)) {
        const std::string_view spelling = token.in(text);
        if (token.kind == rdf::Token::Kind::String && spelling.starts_with('"')) {
            Remnant& remnant = remnants.emplace_back();
            remnant.subject = before.starts_with("_:") ? before : std::string_view();
            remnant.typed = text.substr(token.end).starts_with("^^");
            for (const rdf::Triple& triple : rdf::parseTurtle("<x:> <x:> " + std::string(spelling) + " ."))
                setText(remnant.text, triple.object);
        }
        before = spelling;
    }
    return remnants;
}

void recoverBlankNodes(std::span<const Remnant> remnants, Record& record)
{
    std::map<std::string_view, std::pair<int, std::string>> signatures;
    for (const auto& [subject, text, typed] : remnants)
        if (!subject.empty() && typed)
            signatures[subject].first = numberOf(text);
    for (const auto& [subject, text, typed] : remnants) {
        if (typed)
            continue;
        if (signatures.contains(subject) || subject.starts_with("_:Sig"))
            signatures[subject].second = text;
        else if (!subject.empty() && record.key.empty() && !parseDblpKey(text).empty())
            setText(record.key, parseDblpKey(text));
        else if (!subject.empty() && record.doi.empty())
            setText(record.doi, parseDoi(text));
    }
    std::vector<std::pair<int, std::string>> ranked;
    ranked.reserve(signatures.size());
    for (const auto& [label, signature] : signatures)
        ranked.push_back(signature);
    std::ranges::sort(ranked);
    record.order = ranked.empty() || ranked.front().first > 0 ? AuthorOrder::Known : AuthorOrder::Unknown;
    for (const auto& [ordinal, name] : ranked) {
        record.incomplete |= name.empty();
        if (!name.empty())
            record.authors.push_back({.name = name});
    }
}

/// dblp gives the venue twice, as `publishedIn` and as the book or journal; the pages come just before.
void recoverVenue(const std::vector<std::string>& plain, Record& record)
{
    static const QRegularExpression pageRange(
        R"(^(\d+:)?[a-zA-Z]?\d+(-(\d+:)?[a-zA-Z]?\d+)?$|^[ivxlc]+(-[ivxlc\d]+)?$)");
    const auto venue = std::ranges::adjacent_find(plain);
    if (!plain.empty() && venue != plain.begin() && pageRange.match(qt(plain.front())).hasMatch() &&
        (venue != plain.end() || plain.front().find('-') != std::string::npos))
        record.pages = plain.front();
    if (venue == plain.end())
        return;
    record.venue = *venue;
    if (record.kind == Kind::Article && plain.end() - venue > 2)
        record.volume = venue[2];
    if (record.kind == Kind::Article && plain.end() - venue > 3 && numberOf(venue[3]) > 0)
        record.number = venue[3];
}

std::optional<Record> recoverRecord(std::span<const Remnant> remnants)
{
    Record record{.authority = Authority::Recovered, .recovered = true};
    recoverBlankNodes(remnants, record);

    // The label is "First Author et al.: Title (year)", so it vouches for both.
    static const QRegularExpression labelEnd(R"( \((\d{4})\)$)");
    std::string_view label;
    std::vector<std::string> plain;
    int creators = 0;
    for (const auto& [subject, text, typed] : remnants) {
        if (!subject.empty() || text.empty())
            continue;
        if (label.empty()) {
            if (const auto year = labelEnd.match(qt(text)); year.hasMatch()) {
                label = std::string_view(text).substr(0, text.rfind(" ("));
                record.year = year.capturedView(1).toShort();
            }
        } else if (record.title.empty()) {
            if (label == text || label.ends_with(": " + text))
                record.title = text;
        } else if (typed && text.starts_with("--")) {
            record.month = monthOf(text);
        } else if (typed && creators == 0 && text.size() < 4) {
            creators = numberOf(text);
        } else if (!typed && text != std::to_string(record.year)) {
            plain.push_back(text);
        }
    }
    if (record.title.empty())
        return std::nullopt;
    record.incomplete |= creators > std::ssize(record.authors);

    // The key of a volume of proceedings ends in its year, and its signatures are those of editors.
    const std::string_view keyEnd = std::string_view(record.key).substr(record.key.rfind('/') + 1);
    if (record.key.starts_with("conf/"))
        record.kind = numberOf(keyEnd) >= 1900 ? Kind::Proceedings : Kind::Inproceedings;
    else if (record.key.starts_with("journals/"))
        record.kind = Kind::Article;
    else if (record.key.starts_with("phd/"))
        record.kind = Kind::Thesis;
    if (record.kind == Kind::Proceedings)
        record.editors.swap(record.authors);
    recoverVenue(plain, record);
    deriveFields(record);
    return record;
}

} // namespace

Sniffed sniffStrippedTriples(const Head& head)
{
    static const auto remnant = signOf(R"("\^\^\s*\.|provenance information for RDF data of dblp record)");
    return head.text().contains(remnant) && !head.text().contains("<http") ? Sniffed::Surely : Sniffed::No;
}

void readStrippedTriples(rdf::Stream& stream, ReaderSink& sink)
{
    const std::string text = wholeText(stream);
    const std::vector<Remnant> remnants = remnantsOf(text);
    bool foundAny = false;
    for (auto begin = remnants.begin(); begin != remnants.end();) {
        const auto end = std::find_if(begin, remnants.end(), [](const Remnant& remnant) {
            return remnant.text.starts_with("provenance information for RDF data");
        });
        if (std::optional<Record> record = recoverRecord({begin, end})) {
            record->incomplete |= end == remnants.end();
            sink.add(*record);
            foundAny = true;
        }
        begin = end == remnants.end() ? end : end + 1;
    }
    if (!foundAny)
        throw Error(Tr::tr("It lost its IRIs when it was saved, and what is left establishes no record."));
}

} // namespace carrel::reading
