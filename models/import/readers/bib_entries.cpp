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

/// Whether the "@" at `at` opens an entry and has only blanks before it on its line. No entry reaches past
/// that.
bool startsEntryLine(std::string_view text, size_t at)
{
    const size_t before = text.substr(0, at).find_last_not_of(" \t");
    const bool startsLine =
        before != std::string_view::npos && (text[before] == '\n' || text[before] == '\r');
    return startsLine && entryOpening(text.substr(at)) > 0;
}

size_t nextEntryLine(std::string_view text, size_t from)
{
    size_t at = text.find('@', from);
    while (at != std::string_view::npos && !startsEntryLine(text, at))
        at = text.find('@', at + 1);
    return std::min(at, text.size());
}

/// Where the last entry line starts, or 0 if there is none after the first line.
size_t lastEntryLine(std::string_view text)
{
    size_t at = text.rfind('@');
    while (at != std::string_view::npos && !startsEntryLine(text, at))
        at = text.substr(0, at).rfind('@');
    return at == std::string_view::npos ? 0 : at;
}

/// Goes through the pieces of one file in order, and remembers its @strings.
class BibScanner {
public:
    void scan(std::string_view text, const BibFile::VisitEntry& visit, const BibFile::VisitFault& visitFault)
    {
        size_t counted = 0;
        size_t limit = 0;
        for (size_t at = nextOpening(text, 0); at != std::string_view::npos; at = nextOpening(text, at)) {
            m_line += qint64(rdf::countLines(text.substr(counted, at - counted)));
            counted = at;
            if (limit <= at)
                limit = nextEntryLine(text, at + 1);
            std::string_view rest = text.substr(at, limit - at);
            std::optional<BibEntry> found;
            try {
                found = entry(rest);
                at = limit - rest.size();
            } catch (const Error& error) {
                if (visitFault)
                    visitFault({Remark::Kind::Skipped, m_line, error.message()});
                at = limit;
            }
            if (found)
                visit(*found);
        }
        m_line += qint64(rdf::countLines(text.substr(counted)));
    }

private:
    /// Between entries, all text is a comment, and a percent sign hides the rest of its line.
    static size_t nextOpening(std::string_view text, size_t at)
    {
        while ((at = text.find_first_of("@%", at)) != std::string_view::npos) {
            if (text[at] == '%')
                at = text.find_first_of("\r\n", at);
            else if (entryOpening(text.substr(at)) == 0)
                ++at;
            else
                break;
        }
        return at;
    }

    /// Reads the entry that `rest` starts with, and moves `rest` past it. Throws Error.
    std::optional<BibEntry> entry(std::string_view& rest)
    {
        const size_t opening = entryOpening(rest);
        const char closing = rest[opening - 1] == '{' ? '}' : ')';
        BibEntry entry{.line = m_line, .type = asciiLower(trimmed(rest.substr(1, opening - 2)))};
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

    void skipBlanks()
    {
        const auto skipTo = [&](size_t place) { m_rest.remove_prefix(std::min(place, m_rest.size())); };
        skipTo(m_rest.find_first_not_of(" \t\r\n"));
        while (m_rest.starts_with('%')) {
            skipTo(m_rest.find_first_of("\r\n"));
            skipTo(m_rest.find_first_not_of(" \t\r\n"));
        }
    }

    bool take(char wanted)
    {
        skipBlanks();
        const bool found = m_rest.starts_with(wanted);
        if (found)
            m_rest.remove_prefix(1);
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
            if (m_rest[at] == '{')
                ++depth;
            else if (m_rest[at] == '}')
                --depth;
            else if (m_rest[at] == '\\')
                ++at;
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
    qint64 m_line = 1;
};

} // namespace

BibFile::BibFile(rdf::Stream& stream, ImportState& shared) : m_shared(shared)
{
    std::string text;
    qint64 line = 1;
    // Reading at least as much as is held keeps a very long entry from being searched over and over.
    while (stream.read(text, std::max(shared.tuning.chunkSize, text.size())) > 0) {
        const size_t cut = lastEntryLine(text);
        if (text.size() - cut > longestHeldText)
            throw entryTooLong(line);
        if (cut == 0)
            continue;
        const std::string piece = withPlainSpaces(std::string_view(text).substr(0, cut));
        m_pieces.push_back(shared.spool.put(piece));
        line += qint64(rdf::countLines(piece));
        text.erase(0, cut);
    }
    m_pieces.push_back(shared.spool.put(withPlainSpaces(text)));
}

void BibFile::forEachEntry(const VisitEntry& visit, const VisitFault& visitFault) const
{
    BibScanner scanner;
    std::string buffer;
    for (const Spool::Piece& piece : m_pieces) {
        m_shared.progress.check();
        scanner.scan(m_shared.spool.get(piece, buffer), visit, visitFault);
    }
}

} // namespace carrel::reading
