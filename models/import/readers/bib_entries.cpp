#include "models/import/readers/bib_entries.h"

#include "models/base/text.h"
#include "models/rdf/tokens.h"
#include "models/rdf/triples.h"

namespace carrel::reading {
namespace {

/// The length of the "@article{" that `text` starts with, or 0.
size_t entryOpening(std::string_view text)
{
    text = text.substr(0, 64);
    const size_t nameEnd =
        std::find_if_not(text.begin() + 1, text.end(), [](char c) { return std::isalpha(uint8_t(c)); }) -
        text.begin();
    const size_t brace = text.find_first_not_of(" \t\r\n", nameEnd);
    return nameEnd > 1 && brace < text.size() && (text[brace] == '{' || text[brace] == '(') ? brace + 1 : 0;
}

/// Where the next entry starts that has only blanks before it on its line. No entry reaches past that.
size_t nextEntryLine(std::string_view text, size_t from)
{
    size_t at = text.find('@', from);
    for (; at != std::string_view::npos; at = text.find('@', at + 1)) {
        const char before = text[text.find_last_not_of(" \t", at - 1)];
        if ((before == '\n' || before == '\r') && entryOpening(text.substr(at)) > 0)
            break;
    }
    return std::min(at, text.size());
}

class BibScanner {
public:
    /// Reads the entry that `rest` starts with, and moves `rest` past it. Throws Error.
    std::optional<BibEntry> entry(std::string_view& rest)
    {
        const size_t opening = entryOpening(rest);
        const char closing = rest[opening - 1] == '{' ? '}' : ')';
        BibEntry entry{.type = asciiLower(trimmed(rest.substr(1, opening - 2)))};
        if (entry.type == "comment" || entry.type == "preamble") {
            rest = {};
            return std::nullopt;
        }
        m_rest = rest.substr(opening);
        if (entry.type != "string")
            entry.key = name(closing == '}' ? ",} \t\r\n" : ",) \t\r\n");
        while (take(',') || (entry.type == "string" && entry.fields.empty())) {
            const std::string field = asciiLower(name());
            if (field.empty() && entry.type != "string")
                continue;
            if (!take('='))
                throw Error(Tr::tr("The field “%1” has no value.").arg(qt(field)));
            entry.fields.emplace(field, value());
        }
        if (!take(closing))
            throw Error(Tr::tr("A comma or a closing brace is missing."));
        if (!QByteArrayView(rest.substr(0, rest.size() - m_rest.size())).isValidUtf8())
            throw Error(Tr::tr("The entry is not UTF-8; it may be Latin-1. Save the file as UTF-8."));
        rest = m_rest;
        if (entry.type != "string")
            return entry;
        for (auto& [name, text] : entry.fields)
            m_strings[name] = std::move(text);
        return std::nullopt;
    }

private:
    void skipBlanks()
    {
        const auto skipTo = [&](size_t place) { m_rest.remove_prefix(std::min(place, m_rest.size())); };
        for (skipTo(m_rest.find_first_not_of(" \t\r\n")); m_rest.starts_with('%');
             skipTo(m_rest.find_first_not_of(" \t\r\n")))
            skipTo(m_rest.find_first_of("\r\n"));
    }

    bool take(char wanted)
    {
        skipBlanks();
        const bool found = m_rest.starts_with(wanted);
        m_rest.remove_prefix(found);
        return found;
    }

    std::string_view name(std::string_view ends = "=#,{}()\" \t\r\n")
    {
        skipBlanks();
        const std::string_view found = m_rest.substr(0, m_rest.find_first_of(ends));
        m_rest.remove_prefix(found.size());
        return found;
    }

    std::string_view enclosed(char closing)
    {
        int depth = 0;
        for (size_t at = 0; at < m_rest.size() && depth >= 0; ++at) {
            if (m_rest[at] == closing && depth == 0)
                return std::exchange(m_rest, m_rest.substr(at + 1)).substr(0, at);
            depth += int(m_rest[at] == '{') - int(m_rest[at] == '}');
            at += m_rest[at] == '\\';
            if (depth > rdf::deepestNesting)
                throw rdf::nestedTooDeeply();
        }
        throw Error(Tr::tr("Its braces or quotation marks do not match."));
    }

    std::string value()
    {
        constexpr size_t mostFromStrings = 256 << 20;
        std::string text;
        do {
            if (take('{')) {
                text += enclosed('}');
            } else if (take('"')) {
                text += enclosed('"');
            } else {
                const std::string_view word = name();
                const auto defined = m_strings.find(asciiLower(word));
                const std::string_view meant = defined == m_strings.end() ? word : defined->second;
                m_fromStrings += meant.size();
                if (m_fromStrings > mostFromStrings)
                    throw Error(
                        Tr::tr("The file's @strings expand to more than %1 MB.").arg(mostFromStrings >> 20));
                text += meant;
            }
            if (text.size() > rdf::longestTerm)
                throw Error(rdf::termTooLong());
        } while (take('#'));
        return text;
    }

    std::string_view m_rest;
    std::map<std::string, std::string> m_strings;
    size_t m_fromStrings = 0;
};

} // namespace

std::vector<BibEntry> bibEntriesOf(std::string_view text, std::vector<Remark>& remarks)
{
    std::vector<BibEntry> entries;
    BibScanner scanner;
    qint64 line = 1;
    for (size_t at = 0, counted = 0, limit = 0;
         (at = text.find_first_of("@%", at)) != std::string_view::npos;) {
        if (text[at] == '%' || entryOpening(text.substr(at)) == 0) {
            at = text[at] == '%' ? text.find_first_of("\r\n", at) : at + 1;
            continue;
        }
        line += qint64(rdf::countLines(text.substr(counted, at - counted)));
        counted = at;
        limit = limit > at ? limit : nextEntryLine(text, at + 1);
        std::string_view rest = text.substr(at, limit - at);
        try {
            if (std::optional<BibEntry> entry = scanner.entry(rest)) {
                entry->line = line;
                entries.push_back(std::move(*entry));
            }
            at = limit - rest.size();
        } catch (const Error& error) {
            remarks.push_back({Remark::Kind::Skipped, line, error.message()});
            at = limit;
        }
    }
    return entries;
}

} // namespace carrel::reading
