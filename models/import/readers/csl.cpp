#include "models/import/readers/csl.h"

#include "models/base/text.h"
#include "models/import/values.h"
#include "models/record/identifiers.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace carrel::reading {
namespace {

constexpr std::pair<std::string_view, Kind> cslKinds[]{
    {"article-journal", Kind::Article},
    {"journal-article", Kind::Article},
    {"article-magazine", Kind::Article},
    {"article-newspaper", Kind::Article},
    {"paper-conference", Kind::Inproceedings},
    {"proceedings-article", Kind::Inproceedings},
    {"article", Kind::Preprint},
    {"manuscript", Kind::Preprint},
    {"posted-content", Kind::Preprint},
    {"book", Kind::Book},
    {"chapter", Kind::Incollection},
    {"book-chapter", Kind::Incollection},
    {"proceedings", Kind::Proceedings},
    {"thesis", Kind::Thesis},
    {"report", Kind::Report},
    {"entry", Kind::Reference},
    {"entry-encyclopedia", Kind::Reference},
    {"entry-dictionary", Kind::Reference},
    {"dataset", Kind::Dataset},
    {"software", Kind::Software},
    {"webpage", Kind::Webpage},
    {"post", Kind::Webpage},
    {"post-weblog", Kind::Webpage},
};

/// Numbers stand for texts, and Crossref puts some texts in lists.
std::string cslText(const QJsonValue& value)
{
    if (value.isArray())
        return cslText(value[0]);
    return (value.isDouble() ? QString::number(value.toInteger()) : value.toString()).toStdString();
}

std::vector<Signature> cslNames(const QJsonValue& list, bool& shortened)
{
    std::vector<Signature> people;
    for (const QJsonValue name : list.toArray()) {
        Signature signature =
            name.isString()
                ? signatureOf(cslText(name))
                : signatureOf(NameParts{.given = cslText(name["given"]),
                                        .particle = cslText(name["dropping-particle"]) + " " +
                                                    cslText(name["non-dropping-particle"]),
                                        .family = cslText(name["family"]),
                                        .suffix = cslText(name["suffix"]),
                                        .literal = name["family"].isString()
                                                       ? ""
                                                       : cslText(name["literal"]) + cslText(name["name"])});
        signature.orcid = parseOrcid(cslText(name["ORCID"]));
        if (signature.name == "others" || signature.name.empty())
            shortened = true;
        else
            people.push_back(std::move(signature));
    }
    return people;
}

/// As "2020-01-02", or as the item has it.
std::string cslDate(const QJsonValue& date)
{
    if (!date.isObject())
        return cslText(date);
    QStringList parts;
    for (const QJsonValue part : date["date-parts"][0].toArray())
        parts += qt(cslText(part)).rightJustified(2, u'0');
    return parts.isEmpty() ? cslText(date["raw"]) + cslText(date["literal"]) : parts.join(u'-').toStdString();
}

void readCslKeys(const QJsonObject& item, Record& record)
{
    // Zotero's ids are numbers or addresses, and are no citation keys.
    const QJsonValue id = item.contains("citation-key") ? item["citation-key"] : item["id"];
    if (id.isString() && !id.toString().contains("://"))
        setText(record.citationKey, cslText(id));
    if (record.citationKey.starts_with("DBLP:"))
        record.key = parseDblpKey(record.citationKey);
    setText(record.doi, parseDoi(cslText(item["DOI"])));
    addAddress(record, cslText(item["URL"]));

    // Exports name a preprint in its number or its journal: "arXiv preprint arXiv:2101.00001".
    static const QRegularExpression arxiv(R"((?i)arXiv:\s*(\S+))");
    for (const char* name : {"number", "container-title"})
        if (record.arxiv.empty())
            record.arxiv =
                parseArxiv(arxiv.match(item[QLatin1String(name)].toString()).captured(1).toStdString());
}

void readCslVenue(const QJsonObject& item, Record& record)
{
    const std::string holder = cslText(item["container-title"]);
    const bool inBook = record.kind == Kind::Inproceedings || record.kind == Kind::Incollection ||
                        record.kind == Kind::Reference;
    if (!record.arxiv.empty() && !inBook && asciiLower(holder).starts_with("arxiv"))
        return;
    setText(inBook ? record.bookTitle : record.venueTitle, holder);
    setText(
        record.venue,
        cslText(
            item[item.contains("container-title-short") ? "container-title-short" : "journalAbbreviation"]));
    if (record.venueTitle.empty())
        setText(record.venueTitle, cslText(item[item.contains("event-title") ? "event-title" : "event"]));
}

} // namespace

bool isTakenVariable(const QString& name)
{
    static const QStringList names =
        QString(
            "id citation-key type title author editor issued accessed container-title container-title-short "
            "journalAbbreviation event-title event collection-title collection-number volume issue number page "
            "publisher publisher-place event-place genre DOI ISBN ISSN URL abstract keyword edition")
            .split(u' ');
    return names.contains(name);
}

QJsonObject withoutRichText(QJsonObject item)
{
    static const QRegularExpression tag(
        R"(</?(i|b|sub|sup|sc|scp|jats:[\w-]+)>|<span (class|style)="[^"<>]*">|</span>)");
    for (const char* name : {"title", "container-title", "collection-title", "abstract"})
        if (const QLatin1String key(name); item.contains(key))
            item[key] = qt(cslText(item.value(key))).remove(tag);
    return item;
}

Record recordOfCslItem(const QJsonObject& item)
{
    Record record{.order = AuthorOrder::Known, .authority = Authority::Bibliography};
    const std::string type = cslText(item["type"]);
    for (const auto& [name, kind] : cslKinds)
        if (name == type)
            record.kind = kind;
    const auto take = [&](std::string& field, std::initializer_list<const char*> names) {
        for (const char* name : names)
            if (field.empty())
                setText(field, cslText(item[QLatin1String(name)]));
    };
    take(record.title, {"title"});
    take(record.series, {"collection-title"});
    take(record.volume, {"volume", "collection-number"});
    take(record.number, {"issue", "number"});
    take(record.kind == Kind::Thesis || record.kind == Kind::Report ? record.institution : record.publisher,
         {"publisher"});
    take(record.place, {"publisher-place", "event-place"});
    take(record.genre, {"genre"});
    take(record.edition, {"edition"});
    take(record.isbn, {"ISBN"});
    take(record.issn, {"ISSN"});
    setPages(record.pages, cslText(item["page"]));
    setParagraphs(record.abstract, cslText(item["abstract"]));
    addKeywords(record.keywords, cslText(item["keyword"]));
    setDate(record, cslDate(item["issued"]));
    setText(record.accessed, cslDate(item["accessed"]));
    record.authors = cslNames(item["author"], record.incomplete);
    record.editors = cslNames(item["editor"], record.incomplete);
    readCslKeys(item, record);
    readCslVenue(item, record);
    if (record.number.starts_with("arXiv:"))
        record.number.clear();
    if (type == "article" && record.arxiv.empty() && !record.venueTitle.empty())
        record.kind = Kind::Article;
    deriveFields(record);
    return record;
}

void noteLeftOut(const LeftOutFields& fields, const ReaderSink& sink)
{
    for (const auto& [name, count] : fields)
        sink.remark(
            {Remark::Kind::Note, 0,
             Tr::tr("The field “%1” of %Ln reference(s) was not taken over.", nullptr, count).arg(name)});
}

} // namespace carrel::reading
