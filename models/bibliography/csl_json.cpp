#include "models/bibliography/exchange.h"
#include "models/record/text/characters.h"
#include "models/record/text/names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carrel {

static void insertText(QJsonObject& object, const char* name, std::string_view value)
{
    if (!value.empty())
        object.insert(QLatin1String(name), qt(value));
}

static void insertNames(QJsonObject& item, const char* role, const std::vector<Signature>& signatures)
{
    QJsonArray names;
    for (const Signature& signature : signatures) {
        const NameParts parts = partsOf(signature);
        QJsonObject name;
        insertText(name, "family", parts.family);
        insertText(name, "given", parts.given);
        insertText(name, "literal", parts.literal);
        insertText(name, "non-dropping-particle", parts.particle);
        insertText(name, "suffix", parts.suffix);
        names.append(name);
    }
    if (!names.isEmpty())
        item.insert(QLatin1String(role), names);
}

static QJsonObject cslDate(const QJsonArray& parts)
{
    return {{"date-parts", QJsonArray{QJsonValue(parts)}}};
}

std::string cslJsonEntry(const Entry& entry)
{
    // In the order of Kind.
    constexpr std::array<std::string_view, kindCount> types{
        "document", "article-journal", "paper-conference",   "article", "book",     "chapter", "book",
        "thesis",   "report",          "entry-encyclopedia", "dataset", "software", "webpage"};
    const Record& record = entry.record;
    QJsonObject item;
    insertText(item, "id", entry.key);
    insertText(item, "type", types.at(size_t(record.kind)));
    std::vector<Signature> authors = record.authors;
    if (hasUnnamedAuthors(record))
        authors.push_back({"others"}); // citeproc prints it as "et al."
    insertNames(item, "author", authors);
    insertNames(item, "editor", record.editors);
    insertText(item, "title", withoutFinalStop(record.title));
    insertText(item, "container-title", containerOf(record));
    insertText(item, "collection-title", record.series);
    insertText(item, record.kind == Kind::Software ? "version" : "volume", volumeOf(record));
    insertText(item, record.kind == Kind::Article ? "issue" : "number", numberOf(record));
    insertText(item, "page", withDash(record.pages, "-"));
    insertText(item, "edition", record.edition);
    insertText(item, "genre", record.genre);
    insertText(item, "publisher", issuerOf(record));
    insertText(item, "publisher-place", record.place);
    insertText(item, "ISBN", record.isbn);
    insertText(item, "ISSN", record.issn);
    insertText(item, "DOI", record.doi);
    insertText(item, "URL", urlOf(record));
    if (record.year)
        item.insert("issued",
                    monthOf(record).empty() ? cslDate({record.year}) : cslDate({record.year, record.month}));
    if (const QDate day = accessDateOf(record); day.isValid())
        item.insert("accessed", cslDate({day.year(), day.month(), day.day()}));
    return QJsonDocument(item).toJson().trimmed().toStdString();
}

} // namespace carrel
