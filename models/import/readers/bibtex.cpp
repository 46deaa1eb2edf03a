#include "models/import/readers/bibtex.h"

#include "models/base/error.h"
#include "models/base/pandoc.h"
#include "models/base/text.h"
#include "models/import/readers/bib_entries.h"
#include "models/import/readers/csl.h"
#include "models/import/values.h"
#include "models/record/identifiers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace carrel::reading {
namespace {

bool isAmong(std::string_view word, std::string_view list)
{
    bool found = false;
    forEachPart(list, ' ', [&](std::string_view each) { found = found || each == word; });
    return found;
}

constexpr std::string_view latexFields =
    "title subtitle author editor journal journaltitle shortjournal booktitle booksubtitle eventtitle series volume "
    "number issue pages publisher school institution organization address location type abstract keywords "
    "edition";
constexpr std::string_view verbatimFields =
    "year month date urldate doi url isbn issn eprint eprinttype archiveprefix crossref howpublished";

/// A record has one publisher or institution, where pandoc would join all that the entry names.
bool isTaken(const BibEntry& entry, const std::string& field)
{
    const bool issuedByInstitution = entry.type.ends_with("thesis") || entry.type.ends_with("report");
    if (isAmong(field, "school institution publisher organization"))
        for (const char* name : {issuedByInstitution ? "school" : "publisher", "institution", "school",
                                 "publisher", "organization"})
            if (entry.fields.contains(name))
                return field == name;
    return isAmong(field, latexFields) || isAmong(field, verbatimFields);
}

/// Stands for a blank line in an abstract, which pandoc would drop. It is from the private use area.
constexpr QChar paragraphMark(0xe000);

/// The CSL type of an entry, where pandoc would lose it.
QString cslTypeOf(const BibEntry& entry, const QString& fromPandoc)
{
    if (isAmong(entry.type, "proceedings mvproceedings"))
        return "proceedings";
    if (entry.type == "software")
        return "software";
    if (entry.type == "manual")
        return "report";
    return isAmong(entry.type, "misc booklet") ? "document" : fromPandoc;
}

/// The plain text of pandoc's inlines, with maths between dollar signs and apostrophes as dblp has them.
QString plainText(const QJsonValue& value)
{
    QString text;
    for (const QJsonValue part : value.toArray())
        text += plainText(part);
    if (!value.isObject())
        return text + value.toString().replace(u'’', u'\'').replace(paragraphMark, u'\n');
    const QString type = value["t"].toString();
    const QJsonValue content = value["c"];
    if (type == "Space" || type == "SoftBreak" || type == "LineBreak")
        return " ";
    if (type == "Math")
        return u'$' + content[1].toString() + u'$';
    if (type == "Quoted")
        return (content[0]["t"] == "SingleQuote" ? QString("‘%1’") : QString("“%1”"))
            .arg(plainText(content[1]));
    if (type == "Span" || type == "Link" || type == "Code" || type == "RawInline" || type == "Cite")
        return plainText(content[1]);
    return plainText(content);
}

QJsonValue cslOfMeta(const QJsonValue& meta)
{
    if (meta["t"] == "MetaList") {
        QJsonArray list;
        for (const QJsonValue each : meta["c"].toArray())
            list += cslOfMeta(each);
        return list;
    }
    if (meta["t"] != "MetaMap")
        return plainText(meta["c"]);
    QJsonObject map = meta["c"].toObject();
    for (QJsonValueRef each : map)
        each = cslOfMeta(each);
    return map;
}

/// In a bibliography, a bare percent sign starts no comment, and a lone dollar sign no maths.
std::string forPandoc(const std::string& name, const std::string& latex)
{
    static const QRegularExpression blankLine(R"(\n\s*\n)");
    static const QRegularExpression percent(R"((?<!\\)%)");
    static const QRegularExpression dollar(R"((?<!\\)\$)");
    QString text = qt(latex).replace(percent, R"(\%)");
    if (text.count(dollar) % 2 == 1)
        text.replace(dollar, R"(\$)");
    text.replace(blankLine, name == "abstract" ? QString(paragraphMark) : " ");
    // Braces keep "Simon and Schuster" from being read as two publishers.
    const bool oneName = isAmong(name, "publisher school institution organization address location");
    return (oneName ? u'{' + text + u'}' : text).toStdString();
}

std::string verbatim(const BibEntry& entry, const std::string& field)
{
    static const QRegularExpression wrapping(R"(\\url\b|[{}]|\\(?=[_%&#~]))");
    const auto found = entry.fields.find(field);
    return found == entry.fields.end() ? std::string()
                                       : qt(found->second).remove(wrapping).trimmed().toStdString();
}

/// The entries that others name as their `crossref`. They may stand anywhere in the file, so two passes find
/// them: one for their keys, and one for their fields.
class CrossReferences {
public:
    explicit CrossReferences(const BibFile& file)
    {
        file.forEachEntry([&](const BibEntry& entry) {
            if (entry.fields.contains("crossref"))
                m_parents.try_emplace(parentKeyOf(entry));
        });
        if (m_parents.empty())
            return;
        file.forEachEntry([&](const BibEntry& entry) {
            const auto parent = m_parents.find(asciiLower(entry.key));
            if (parent != m_parents.end() && parent->second.line == 0)
                parent->second = heritageOf(entry);
        });
    }

    /// A paper takes what it lacks from the proceedings that it names, and their title as its book title.
    void inherit(BibEntry& entry)
    {
        if (!entry.fields.contains("crossref"))
            return;
        for (const auto& [name, value] : m_parents.at(parentKeyOf(entry)).fields)
            entry.fields.emplace(name == "title" ? "booktitle" : name, value);
        // If it is a parent itself, it passes that on to the entries after it.
        const auto self = m_parents.find(asciiLower(entry.key));
        if (self != m_parents.end() && self->second.line == entry.line)
            self->second = heritageOf(entry);
    }

private:
    static std::string parentKeyOf(const BibEntry& entry) { return asciiLower(verbatim(entry, "crossref")); }

    static BibEntry heritageOf(BibEntry entry)
    {
        constexpr size_t longestInherited = 4000;
        constexpr std::string_view inherited =
            "booktitle title editor year month date series volume publisher address location isbn";
        std::erase_if(entry.fields, [&](const auto& field) {
            return field.second.size() > longestInherited || !isAmong(field.first, inherited);
        });
        return entry;
    }

    std::map<std::string, BibEntry> m_parents; ///< by key in lower case; empty if the file lacks it
};

Record recordOfEntry(const BibEntry& entry, QJsonObject item)
{
    const auto set = [&](const char* variable, const std::string& text) {
        item[QLatin1String(variable)] = qt(text);
    };
    item["type"] = cslTypeOf(entry, item["type"].toString());
    set("id", entry.key);
    set("DOI", verbatim(entry, "doi"));
    set("ISBN", verbatim(entry, "isbn"));
    set("ISSN", verbatim(entry, "issn"));
    set("accessed", verbatim(entry, "urldate"));
    set("issued", verbatim(entry, entry.fields.contains("date") ? "date" : "year"));
    set("URL", verbatim(entry, entry.fields.contains("url") ? "url" : "howpublished"));
    const std::string genre = item["genre"].toString().toStdString();
    if (genre == "phdthesis" || genre == "mathesis")
        set("genre", genre == "phdthesis" ? "PhD thesis" : "Master's thesis");
    else if (genre == "techreport")
        item.remove("genre");

    Record record = recordOfCslItem(item);
    if (record.month == 0 && record.year != 0)
        record.month = monthOf(verbatim(entry, "month"));
    const std::string archive = asciiLower(verbatim(entry, "eprinttype") + verbatim(entry, "archiveprefix"));
    if (record.arxiv.empty() && (archive.empty() || archive.starts_with("arxiv")))
        record.arxiv = parseArxiv(verbatim(entry, "eprint"));
    if (const std::string how = verbatim(entry, "howpublished");
        record.publisher.empty() && !how.starts_with("http"))
        setText(record.publisher, how);
    deriveFields(record);
    if (entry.type == "misc" && record.kind == Kind::Other && !record.url.empty())
        record.kind = Kind::Webpage;
    return record;
}

class BibConverter {
public:
    explicit BibConverter(ReaderSink& sink) : m_sink(sink) {}

    void add(BibEntry entry)
    {
        // pandoc's memory grows with its input, and starting it takes a while.
        constexpr size_t mostEntries = 1000;
        constexpr size_t mostBytes = 16 << 20;
        for (const auto& [name, value] : entry.fields)
            m_waitingBytes += value.size();
        m_waiting.push_back(std::move(entry));
        if (m_waiting.size() >= mostEntries || m_waitingBytes >= mostBytes)
            flush();
    }

    void flush()
    {
        if (!m_waiting.empty())
            convert(m_waiting);
        m_waiting.clear();
        m_waitingBytes = 0;
    }

private:
    /// Halves the entries until those that pandoc refuses are on their own.
    void convert(std::span<const BibEntry> entries)
    {
        // In English, pandoc would change the case of titles.
        const PandocResult result = runPandoc({"--from=biblatex", "--to=json"}, sourceOf(entries),
                                              m_sink.shared().progress, "de_DE.UTF-8");
        const QJsonArray items =
            cslOfMeta(QJsonDocument::fromJson(result.output)["meta"]["references"]).toArray();
        if (items.size() == std::ssize(entries)) {
            for (size_t place = 0; place < entries.size(); ++place)
                deliver(entries[place], items[qsizetype(place)].toObject());
        } else if (entries.size() > 1) {
            convert(entries.first(entries.size() / 2));
            convert(entries.subspan(entries.size() / 2));
        } else {
            const QString cause = Tr::tr("pandoc cannot read the LaTeX of “%1”: %2")
                                      .arg(qt(entries[0].key), result.failure.value_or(""));
            constexpr int mostRefused = 100;
            if (++m_refused > mostRefused)
                throw Error(cause);
            m_sink.remark({Remark::Kind::Skipped, entries[0].line, cause});
        }
    }

    static std::string sourceOf(std::span<const BibEntry> entries)
    {
        std::string source;
        for (const BibEntry& entry : entries) {
            source.append("@")
                .append(entry.type)
                .append("{k")
                .append(std::to_string(&entry - entries.data()));
            for (const auto& [name, value] : entry.fields)
                if (isTaken(entry, name) && isAmong(name, latexFields))
                    source.append(",\n").append(name).append("={").append(forPandoc(name, value)).append("}");
            source += ",}\n";
        }
        return source;
    }

    void deliver(const BibEntry& entry, const QJsonObject& item)
    {
        Record record = recordOfEntry(entry, item);
        // pandoc leaves a field empty if it cannot read it.
        const auto lost = [&](const char* field, bool empty) {
            if (!empty || verbatim(entry, field).empty())
                return false;
            m_sink.remark(
                {Remark::Kind::Skipped, entry.line,
                 Tr::tr("The LaTeX in the field “%1” of %2 cannot be read.").arg(field, qt(entry.key))});
            return true;
        };
        if (lost("title", record.title.empty()))
            return;
        record.incomplete |= lost("author", record.authors.empty());
        lost("abstract", record.abstract.empty());
        for (const char* holder : {"booktitle", "journal", "journaltitle"})
            lost(holder, item.contains("container-title") && item["container-title"].toString().isEmpty());
        if (!record.title.empty())
            m_sink.add(record);
        else
            m_sink.remark({Remark::Kind::Skipped, entry.line, Tr::tr("%1 has no title.").arg(qt(entry.key))});
    }

    ReaderSink& m_sink;
    std::vector<BibEntry> m_waiting;
    size_t m_waitingBytes = 0;
    int m_refused = 0;
};

} // namespace

Sniffed sniffBibtex(const Head& head)
{
    static const auto opening = signOf(R"(^\s*@(?!prefix|base)[A-Za-z]+\s*[{(])");
    return head.text().contains(opening) ? Sniffed::Surely : Sniffed::No;
}

void readBibtex(rdf::Stream& stream, ReaderSink& sink)
{
    const BibFile file(stream, sink.shared());
    CrossReferences crossReferences(file);
    BibConverter converter(sink);
    LeftOutFields leftOut;
    const auto take = [&](BibEntry& entry) {
        crossReferences.inherit(entry);
        if (isAmong(entry.type, "xdata set"))
            return;
        for (const auto& [name, value] : entry.fields)
            if (!isTaken(entry, name))
                ++leftOut[qt(name)];
        converter.add(std::move(entry));
    };
    file.forEachEntry(take, [&](const Remark& fault) { sink.remark(fault); });
    converter.flush();
    noteLeftOut(leftOut, sink);
}

} // namespace carrel::reading
