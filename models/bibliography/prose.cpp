#include "models/bibliography/prose.h"

#include "models/record/identifiers.h"
#include "models/record/text/characters.h"

namespace carrel::prose {
namespace {

// Bytes that UTF-8 never uses.
constexpr std::string_view italicStart = "\xFC";
constexpr std::string_view italicEnd = "\xFD";
constexpr std::string_view linkEdge = "\xFE";

bool isMarker(char byte)
{
    return uint8_t(byte) >= 0xFC;
}

/// The last character but for markers and closing quotation marks.
char lastSign(std::string_view text)
{
    while (!text.empty()) {
        if (text.ends_with("”") || text.ends_with("’"))
            text.remove_suffix(std::string_view("”").size());
        else if (isMarker(text.back()))
            text.remove_suffix(1);
        else
            return text.back();
    }
    return 0;
}

/// Sets quotation marks, with `opening` and `closing` for the double ones.
std::string withQuotes(std::string_view text, std::string_view opening, std::string_view closing)
{
    std::string out;
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c != '"' && c != '\'') {
            out += c;
            continue;
        }
        const bool opens =
            (at == 0 || std::string_view(" ([-/").find(text[at - 1]) != std::string_view::npos) &&
            at + 1 < text.size() && text[at + 1] != ' ';
        // A single mark with no partner stands for left-out letters, as in '18.
        if (c == '"')
            out += opens ? opening : closing;
        else
            out += opens && !isAsciiDigit(text[at + 1]) && text.rfind('\'') != at ? "‘" : "’";
    }
    return out;
}

} // namespace

std::string typeset(std::string_view text)
{
    return withQuotes(text, "“", "”");
}

std::string italic(std::string_view text)
{
    return affixed(italicStart, typeset(text), italicEnd);
}

std::string quoted(std::string_view text)
{
    return affixed("“", withQuotes(text, "‘", "’"), "”");
}

std::string link(std::string_view url)
{
    return isWebAddress(url) ? affixed(linkEdge, url, linkEdge) : std::string(url);
}

std::string ended(std::string text, std::string_view punctuation)
{
    if (text.empty() || punctuation.find_first_of(".,") != 0)
        return text.append(text.empty() ? "" : punctuation);
    const char mark = punctuation[0];
    const char last = lastSign(text);
    if (last != '?' && last != '!' && last != mark) {
        size_t place = text.size();
        if (text.ends_with("”"))
            place -= text.ends_with("’”") ? std::string_view("’”").size() : std::string_view("”").size();
        text.insert(place, 1, mark);
    }
    return text.append(punctuation.substr(1));
}

std::string series(std::initializer_list<std::string_view> parts, std::string_view separator)
{
    std::string text;
    for (const std::string_view part : parts)
        if (!part.empty())
            text = ended(std::move(text), separator).append(part);
    return text;
}

std::string listed(const std::vector<std::string>& names, std::string_view pair, std::string_view last)
{
    std::string text;
    for (size_t at = 0; at < names.size(); ++at) {
        const bool isLast = at + 1 == names.size();
        if (at > 0 && isLast)
            text += names.size() == 2 ? pair : last;
        else if (at > 0)
            text += ", ";
        text += typeset(names[at]);
    }
    return text;
}

std::string plain(std::string_view text)
{
    std::string out(text);
    std::erase_if(out, isMarker);
    return out;
}

std::string html(std::string_view text)
{
    const auto escaped = [](std::string_view part) { return qt(part).toHtmlEscaped().toStdString(); };
    std::string out;
    while (!text.empty()) {
        const size_t length = std::ranges::find_if(text, isMarker) - text.begin();
        out += escaped(text.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(linkEdge)) {
            const size_t end = std::min(text.find(linkEdge, 1), text.size() - 1);
            const std::string url = escaped(text.substr(1, end - 1));
            out.append("<a href=\"").append(url).append("\">").append(url).append("</a>");
            text.remove_prefix(end + 1);
        } else if (!text.empty()) {
            out += text.starts_with(italicStart) ? "<i>" : "</i>";
            text.remove_prefix(1);
        }
    }
    return out;
}

} // namespace carrel::prose
