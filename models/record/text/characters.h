// Small steps on UTF-8 text that the citation formats share. Any thread.
#pragma once

#include "models/base/text.h"

#include <algorithm>

namespace carrel {

inline bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return uint8_t(c) < 0x80; });
}

constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isAsciiAlphanumeric(char c)
{
    return isAsciiLetter(c) || isAsciiDigit(c);
}

inline std::string_view firstCharacter(std::string_view text)
{
    size_t size = text.empty() ? 0 : 1;
    while (size < text.size() && (uint8_t(text[size]) & 0xC0) == 0x80)
        ++size;
    return text.substr(0, size);
}

/// The parts that are not empty, with `separator` between them.
inline std::string joined(std::initializer_list<std::string_view> parts, std::string_view separator)
{
    std::string text;
    for (const std::string_view part : parts)
        if (!part.empty())
            text.append(text.empty() ? "" : separator).append(part);
    return text;
}

/// `text` between the two, or nothing if it is empty.
inline std::string affixed(std::string_view before, std::string_view text, std::string_view after = {})
{
    return text.empty() ? std::string() : std::string(before).append(text).append(after);
}

} // namespace carrel
