#include "models/bibliography/exchange.h"
#include "models/record/text/characters.h"
#include "models/record/text/names.h"

namespace carrel {
namespace {

struct BibTypes {
    std::string_view bibtex;
    std::string_view biblatex;
};

/// In the order of Kind.
constexpr std::array<BibTypes, kindCount> bibTypes{{
    {"misc", "misc"},
    {"article", "article"},
    {"inproceedings", "inproceedings"},
    {"misc", "online"},
    {"book", "book"},
    {"incollection", "incollection"},
    {"proceedings", "proceedings"},
    {"phdthesis", "thesis"},
    {"techreport", "report"},
    {"incollection", "inreference"},
    {"misc", "dataset"},
    {"misc", "software"},
    {"misc", "online"},
}};

/// Whether BibTeX would take a part of a name for several parts, or for several names.
bool needsBraces(std::string_view part)
{
    return part.find(',') != std::string_view::npos ||
           (' ' + asciiLower(part) + ' ').find(" and ") != std::string::npos;
}

class BibEntry {
public:
    BibEntry(const Entry& entry, TexDefinitions& definitions, bool biblatex)
        : m_record(entry.record),
          m_biblatex(biblatex),
          m_tex(m_out, definitions, biblatex ? TexWriter::Accents::Unicode : TexWriter::Accents::Commands)
    {
        m_out.reserve(512);
        m_out.append("@").append(type()).append("{").append(entry.key).append(",\n");
    }

    std::string write()
    {
        names("author", m_record.authors, hasUnnamedAuthors(m_record));
        names("editor", m_record.editors);
        field("title", m_record.title, [&] { m_tex.title(withoutFinalStop(m_record.title)); });
        container();
        text("edition", m_record.edition);
        text("series", m_record.series);
        text(m_biblatex && m_record.kind == Kind::Software ? "version" : "volume", volumeOf(m_record));
        if (!isOnArxiv(m_record))
            text("number", numberOf(m_record));
        text("pages", withDash(m_record.pages, "--"));
        issuer();
        date();
        text("isbn", m_record.isbn);
        text("issn", m_record.issn);
        access();
        return std::move(m_out += "}\n");
    }

private:
    std::string_view type() const
    {
        const BibTypes& types = bibTypes.at(size_t(m_record.kind));
        if (m_biblatex)
            return types.biblatex;
        return m_record.kind == Kind::Thesis && m_record.genre.starts_with("Master") ? "mastersthesis"
                                                                                     : types.bibtex;
    }

    void field(std::string_view name, const auto& value, auto write)
    {
        if (value.empty())
            return;
        m_out.append("  ").append(name).append(" = {");
        write();
        m_out += "},\n";
    }

    void text(std::string_view name, std::string_view value)
    {
        field(name, value, [&] { m_tex.text(value); });
    }

    /// A field that styles print as it is. Only what would end the field early is encoded.
    void verbatim(std::string_view name, std::string_view value)
    {
        field(name, value, [&] {
            for (const char c : value) {
                if (c == '{' || c == '}' || c == '\\' || uint8_t(c) <= ' ' || uint8_t(c) > '~')
                    m_out += QString::asprintf("%%%02X", uint8_t(c)).toStdString();
                else
                    m_out += c;
            }
        });
    }

    void namePart(std::string_view part, bool braced)
    {
        if (braced)
            m_out += '{';
        m_tex.text(part);
        if (braced)
            m_out += '}';
    }

    void name(const NameParts& parts)
    {
        const std::string last = surname(parts);
        if (parts.given.empty() && parts.suffix.empty())
            return namePart(last, true);
        namePart(last, needsBraces(last));
        if (!parts.suffix.empty()) {
            m_out += ", ";
            namePart(parts.suffix, needsBraces(parts.suffix));
        }
        m_out += ", ";
        if (parts.given.empty())
            m_out += "{}";
        else if (needsBraces(parts.given))
            namePart(parts.given, true);
        else
            m_tex.givenName(parts.given);
    }

    void names(std::string_view role, const std::vector<Signature>& signatures, bool andOthers = false)
    {
        field(role, signatures, [&] {
            for (const Signature& signature : signatures) {
                if (&signature != signatures.data())
                    m_out += " and ";
                name(partsOf(signature));
            }
            m_out += andOthers ? " and others" : "";
        });
    }

    void container()
    {
        const std::string title = containerOf(m_record);
        switch (m_record.kind) {
        case Kind::Article: return text(m_biblatex ? "journaltitle" : "journal", title);
        case Kind::Webpage: return text(m_biblatex ? "organization" : "howpublished", title);
        case Kind::Other: return text("howpublished", title);
        default: return text("booktitle", title);
        }
    }

    void issuer()
    {
        const std::string name = issuerOf(m_record);
        const Kind kind = m_record.kind;
        if (kind == Kind::Thesis || kind == Kind::Report) {
            // Without a type, BibTeX would call any thesis a PhD thesis.
            const std::string_view unnamed = kind == Kind::Thesis ? "Thesis" : m_biblatex ? "techreport" : "";
            const std::string_view genre = m_record.genre.empty() ? unnamed : m_record.genre;
            field("type", genre, [&] { m_tex.title(genre); });
            text(kind == Kind::Thesis && !m_biblatex ? "school" : "institution", name);
        } else if (isOnArxiv(m_record)) {
            text("howpublished", m_biblatex ? "" : numberOf(m_record));
        } else if (type() == "misc" && !m_biblatex && containerOf(m_record).empty()) {
            text("howpublished", name);
        } else {
            // BibLaTeX reads this field as a list.
            const bool isOrganization =
                type() == "software" || (type() == "online" && containerOf(m_record).empty());
            field(isOrganization ? "organization" : "publisher", name,
                  [&] { namePart(name, m_biblatex && name.find(" and ") != std::string::npos); });
        }
        text(m_biblatex ? "location" : "address", m_record.place);
    }

    void date()
    {
        const std::string_view month = monthOf(m_record);
        if (m_biblatex) {
            const std::string number = QString::asprintf("%02d", m_record.month).toStdString();
            text("date", joined({yearOf(m_record), month.empty() ? "" : number}, "-"));
            return;
        }
        text("year", yearOf(m_record));
        m_out += affixed("  month = ", asciiLower(month.substr(0, 3)), ",\n");
    }

    void access()
    {
        verbatim("doi", m_record.doi);
        if (isOnArxiv(m_record)) {
            verbatim("eprint", m_record.arxiv);
            text(m_biblatex ? "eprinttype" : "archiveprefix", m_biblatex ? "arxiv" : "arXiv");
        } else {
            verbatim("url", m_record.url);
        }
        if (accessDateOf(m_record).isValid())
            text(m_biblatex ? "urldate" : "note", (m_biblatex ? "" : "Accessed ") + m_record.accessed);
    }

    const Record& m_record;
    bool m_biblatex;
    std::string m_out;
    TexWriter m_tex;
};

} // namespace

std::string bibtexEntry(const Entry& entry, TexDefinitions& definitions)
{
    return BibEntry(entry, definitions, false).write();
}

std::string biblatexEntry(const Entry& entry, TexDefinitions& definitions)
{
    return BibEntry(entry, definitions, true).write();
}

} // namespace carrel
