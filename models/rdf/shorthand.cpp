#include "models/rdf/shorthand.h"

#include <array>
#include <cstring>

namespace carrel::rdf {
namespace {

using ByteSet = std::array<bool, 256>;

constexpr ByteSet setOf(std::string_view bytes)
{
    ByteSet set{};
    for (const char byte : bytes)
        set[uint8_t(byte)] = true;
    return set;
}

constexpr ByteSet isPlainInIri = [] {
    ByteSet set{};
    for (size_t byte = '!'; byte < set.size(); ++byte)
        set[byte] = !setOf("<>\"{}|^`\\")[byte];
    return set;
}();
constexpr ByteSet isLetter = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
constexpr ByteSet isPlainInName = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
constexpr ByteSet isBlank = setOf(" \t\r\n");
constexpr ByteSet isPunctuation = setOf(",;[](){}^");
/// Anything else is taken for a part of the word.
constexpr ByteSet endsAWord = setOf({" \t\r\n,;[](){}^<\"'#\\\0", 19});

/// It looks at several bytes at a time, since most terms are long. The text ends in a zero byte.
const char* skip(const ByteSet& set, const char* at)
{
    while (set[uint8_t(at[0])] && set[uint8_t(at[1])] && set[uint8_t(at[2])] && set[uint8_t(at[3])])
        at += 4;
    while (set[uint8_t(*at)])
        ++at;
    return at;
}

} // namespace

// No stand-in is more than three times as long as its term.
Shorthand::Shorthand(const std::string& original)
    : m_text(std::make_unique_for_overwrite<char[]>(3 * original.size() + 1)), m_end(m_text.get())
{
    m_terms.reserve(original.size() / 16);
    const char* at = original.c_str();
    while (at && *at != '\0') {
        if (isBlank[uint8_t(*at)]) {
            *m_end++ = ' ';
            at = skip(isBlank, at + 1);
        } else if (isPunctuation[uint8_t(*at)]) {
            *m_end++ = *at++;
        } else if (*at == '<') {
            at = takeIri(at);
        } else if (*at == '"') {
            at = takeString(at);
        } else if (*at == '#') {
            at += std::strcspn(at, "\r\n");
        } else {
            at = takeWord(at);
        }
    }
    *m_end = '\0';
    m_isWhole = at != nullptr;
}

const char* Shorthand::takeIri(const char* at)
{
    const char* end = skip(isPlainInIri, at + 1);
    return *end == '>' && addStandIn(at + 1, end, SERD_URI) ? end + 1 : nullptr;
}

const char* Shorthand::takeString(const char* at)
{
    const char* const begin = at + 1;
    const char* end = begin + std::strcspn(begin, "\"\\\r\n");
    if (*end == '"') {
        const bool isLong = end == begin && end[1] == '"';
        return !isLong && addStandIn(begin, end, SERD_LITERAL) ? end + 1 : nullptr;
    }

    // Serd has to read the escapes. What comes of them must not look like a stand-in.
    while (*end == '\\' && end[1] != '\0')
        end += 2 + std::strcspn(end + 2, "\"\\\r\n");
    const std::string_view text(begin, end);
    if (*end != '"' || text.starts_with(mark) || text.starts_with("\\u0021") ||
        text.starts_with("\\U00000021"))
        return nullptr;
    copy(at, end + 1);
    return end + 1;
}

const char* Shorthand::takeWord(const char* at)
{
    const char* end = skip(isPlainInName, at);
    if (isLetter[uint8_t(*at)] && *end == ':' && isLetter[uint8_t(end[1])]) {
        end = skip(isPlainInName, end + 1);
        if (isBlank[uint8_t(*end)] || isPunctuation[uint8_t(*end)])
            return addStandIn(at, end, SERD_CURIE) ? end : nullptr;
    }
    while (!endsAWord[uint8_t(*end)])
        ++end;
    if (*end == '\'' || *end == '\\')
        return nullptr;
    copy(at, end);
    return end;
}

void Shorthand::copy(const char* begin, const char* end)
{
    m_end = std::copy(begin, end, m_end);
}

bool Shorthand::addStandIn(const char* begin, const char* end, SerdType type)
{
    const size_t number = m_terms.size();
    if (number == radix * radix * radix) {
        const int delimiters = type == SERD_CURIE ? 0 : 1;
        copy(begin - delimiters, end + delimiters);
        return *begin != mark;
    }
    m_terms.push_back({begin, uint32_t(end - begin), type});
    const bool isString = type == SERD_LITERAL;
    const std::array standIn{isString ? '"' : '<',
                             mark,
                             char(zero + number / (radix * radix)),
                             char(zero + number / radix % radix),
                             char(zero + number % radix),
                             isString ? '"' : '>'};
    copy(standIn.begin(), standIn.end());
    return true;
}

} // namespace carrel::rdf
