#include "models/rdf/tokens.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>
#include <cstdint>

namespace carrel::rdf {
namespace {

using TokenKind = Token::Kind;

// The loops over this many bytes have no branches, so that compilers turn them into vector instructions.
constexpr size_t stride = 64;

constexpr auto endsWord = [] {
    std::array<bool, 256> ends{};
    for (const char c : std::string_view(" \t\r\n<>\"'#;,[](){}^@"))
        ends[uint8_t(c)] = true;
    return ends;
}();

bool endsLine(char c)
{
    return c == '\n' || c == '\r';
}

bool startsEscape(std::string_view text, size_t at)
{
    return text[at] == '\\' && at + 1 < text.size() && !endsLine(text[at + 1]);
}

size_t lineEnd(std::string_view text, size_t at)
{
    return std::find_if(text.begin() + at, text.end(), endsLine) - text.begin();
}

size_t skipBlanks(std::string_view text, size_t at)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; // where files were joined
    while (at < text.size()) {
        if (text[at] == '#')
            at = lineEnd(text, at);
        else if (text[at] == ' ' || text[at] == '\t' || endsLine(text[at]))
            ++at;
        else if (text.substr(at).starts_with(byteOrderMark))
            at += byteOrderMark.size();
        else
            break;
    }
    return at;
}

Token delimited(std::string_view text, size_t begin, char closing, TokenKind kind)
{
    size_t at = begin + 1;
    for (; at < text.size() && !endsLine(text[at]); ++at) {
        if (text[at] == closing)
            return {kind, begin, at + 1};
        if (kind == TokenKind::String && startsEscape(text, at))
            ++at;
    }
    return {TokenKind::Unclosed, begin, at};
}

Token longString(std::string_view text, size_t begin)
{
    const std::string_view quotes = text.substr(begin, 3);
    const size_t limit = std::min(text.size(), begin + longStringReach);
    for (size_t at = begin + 3; at < limit; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] != quotes[0] || text.substr(at, 3) != quotes)
            continue;
        // Quotes that run into a word open the next string, so this one was never closed.
        if (at + 3 < text.size() && std::isalnum(uint8_t(text[at + 3])))
            return {TokenKind::Unclosed, begin, lineEnd(text, begin)};
        return {TokenKind::String, begin, at + 3};
    }
    return {limit + 3 >= text.size() ? TokenKind::Undecided : TokenKind::Unclosed, begin,
            lineEnd(text, begin)};
}

Token word(std::string_view text, size_t begin)
{
    size_t end = begin + 1;
    // Unlike a name, a number or a language tag ends where a stop and a blank node follow at once.
    const bool isName = std::string_view("0123456789+-.@").find(text[begin]) == std::string_view::npos;
    for (size_t at = end; at < text.size() && !endsWord[uint8_t(text[at])]; ++at) {
        if (!isName && text.substr(at).starts_with("._:"))
            break;
        const bool escape = startsEscape(text, at);
        if (escape)
            ++at;
        // A name may hold stops, but does not end in one.
        if (escape || text[at] != '.')
            end = at + 1;
    }
    return {TokenKind::Word, begin, end};
}

Token plainToken(std::string_view text, size_t from)
{
    const size_t at = skipBlanks(text, from);
    if (at >= text.size())
        return {TokenKind::End, text.size(), text.size()};
    const char c = text[at];
    const std::string_view rest = text.substr(at);
    if (c == '<')
        return delimited(text, at, '>', TokenKind::Iri);
    if (rest.starts_with(R"(""")") || rest.starts_with("'''"))
        return longString(text, at);
    if (c == '"' || c == '\'')
        return delimited(text, at, c, TokenKind::String);
    if (c == '.' && (rest.size() == 1 || !std::isdigit(uint8_t(rest[1]))))
        return {TokenKind::Stop, at, at + 1};
    if (c == '{' || c == '}')
        return {c == '{' ? TokenKind::OpenGraph : TokenKind::CloseGraph, at, at + 1};
    if (c != '@' && endsWord[uint8_t(c)])
        return {TokenKind::Punctuation, at, at + 1};
    return word(text, at);
}

/// Whether three quotes, a brace, "base" or the "efix" of "prefix" starts here, in any case of letters.
[[gnu::always_inline]] inline uint8_t startsNotable(const uint8_t* at)
{
    constexpr uint8_t lower = 0x20;
    const uint8_t a = at[0] | lower;
    const uint8_t b = at[1] | lower;
    const uint8_t c = at[2] | lower;
    const uint8_t d = at[3] | lower;
    const auto is = [](uint8_t byte, uint8_t wanted) { return uint8_t(byte == wanted); };
    return ((is(at[0], '"') | is(at[0], '\'')) & is(at[0], at[1]) & is(at[0], at[2])) | is(at[0], '{') |
           is(at[0], '}') | (is(a, 'b') & is(b, 'a') & is(c, 's') & is(d, 'e')) |
           (is(a, 'e') & is(b, 'f') & is(c, 'i') & is(d, 'x'));
}

} // namespace

Token nextToken(std::string_view text, size_t at)
{
    const Token token = plainToken(text, at);
    if (token.kind != TokenKind::Word)
        return token;
    const bool marked = text[token.begin] == '@';
    const QByteArrayView keyword(token.in(text).substr(marked ? 1 : 0));
    const bool prefix = keyword.compare("prefix", Qt::CaseInsensitive) == 0;
    const bool languageTag =
        token.begin > 0 && (text[token.begin - 1] == '"' || text[token.begin - 1] == '\'');
    if (languageTag || (!prefix && keyword.compare("base", Qt::CaseInsensitive) != 0))
        return token;

    Token last = plainToken(text, token.end);
    if (prefix && last.kind == TokenKind::Word)
        last = plainToken(text, last.end);
    if (last.kind != TokenKind::Iri)
        return token;
    const Token stop = plainToken(text, last.end);
    return {TokenKind::Directive, token.begin, stop.kind == TokenKind::Stop ? stop.end : last.end};
}

size_t nextNotable(std::string_view text, size_t at, size_t limit)
{
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    for (; at < limit && at + stride + 3 <= text.size(); at += stride) {
        uint8_t found = 0;
        for (size_t step = 0; step < stride; ++step)
            found |= startsNotable(bytes + at + step);
        if (found) {
            while (!startsNotable(bytes + at))
                ++at;
            break;
        }
    }
    return std::min(at, limit);
}

size_t countLines(std::string_view text)
{
    size_t lines = 0;
    for (; text.size() >= stride; text.remove_prefix(stride)) {
        uint8_t count = 0;
        for (size_t step = 0; step < stride; ++step)
            count += text[step] == '\n';
        lines += count;
    }
    return lines + std::ranges::count(text, '\n');
}

} // namespace carrel::rdf
