#include "models/record/text/names.h"

#include "models/base/word_roles.h"
#include "models/record/text/characters.h"

#include <span>

namespace carrel {
namespace {

enum class NameRole { None, Particle, Prefix, Joiner, Suffix, Group };
using NameWords = std::span<const std::string_view>;

NameRole roleOf(std::string_view word)
{
    static const WordRoles<NameRole> roles(":/citation/name-words.tsv",
                                           {"", "particle", "prefix", "joiner", "suffix", "group"});
    return roles[word];
}

std::string spaced(NameWords words)
{
    std::string text;
    for (std::string_view word : words) {
        if (word.ends_with(','))
            word.remove_suffix(1);
        if (!text.empty())
            text += ' ';
        text += word;
    }
    return text;
}

bool isEastAsian(std::string_view name)
{
    return !isAscii(name) && std::ranges::any_of(qt(name).toUcs4(), [](char32_t character) {
        const QChar::Script script = QChar::script(character);
        return script == QChar::Script_Han || script == QChar::Script_Hangul ||
               script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
    });
}

bool isNickname(std::string_view word)
{
    return word.starts_with('(') || word.starts_with('"') || word.starts_with("“") || word.ends_with(')') ||
           word.ends_with('"') || word.ends_with("”");
}

/// Where the family name starts, with its particles, among words that have the given names first.
size_t familyStart(NameWords words)
{
    size_t start = words.size() - 1;
    if (start >= 3 && roleOf(words[start - 1]) == NameRole::Joiner)
        start -= 2;
    for (; start > 0; --start) {
        const NameRole role = roleOf(words[start - 1]);
        if (role != NameRole::Particle && (role != NameRole::Prefix || start == 1))
            break;
    }
    return start;
}

void setFamily(NameParts& parts, NameWords words)
{
    size_t particles = 0;
    while (particles + 1 < words.size() && roleOf(words[particles]) == NameRole::Particle)
        ++particles;
    parts.particle = spaced(words.first(particles));
    parts.family = spaced(words.subspan(particles));
}

std::vector<std::string_view> wordsOfName(std::string_view name)
{
    std::vector<std::string_view> words;
    words.reserve(4);
    forEachPart(name, ' ', [&](std::string_view word) { words.push_back(word); });
    return words;
}

bool staysWhole(NameWords words)
{
    // The first word proves no group: "The" is also a Vietnamese given name.
    return words.size() < 2 || std::ranges::count(words.subspan(1), NameRole::Group, roleOf) > 0;
}

/// Moves a last word such as "Jr." to `parts`, and gives the others.
NameWords takeSuffix(NameWords words, NameParts& parts)
{
    if (roleOf(words.back()) != NameRole::Suffix)
        return words;
    parts.suffix = words.back();
    return words.first(words.size() - 1);
}

} // namespace

std::optional<NameParts> splitAtComma(std::string_view name)
{
    const size_t firstComma = name.find(',');
    if (firstComma == std::string_view::npos)
        return std::nullopt;
    // The comma ends a word even where no space follows it.
    const std::string text =
        std::string(trimmed(name.substr(0, firstComma))) + ", " + std::string(name.substr(firstComma + 1));
    const std::vector<std::string_view> all = wordsOfName(text);
    if (staysWhole(all))
        return std::nullopt;

    NameParts parts;
    const NameWords words = takeSuffix(all, parts);
    const auto comma = std::ranges::find_if(words, [](auto word) { return word.ends_with(','); });
    if (words.end() - comma < 2)
        return std::nullopt;
    setFamily(parts, {words.begin(), comma + 1});
    parts.given = spaced({comma + 1, words.end()});
    return parts;
}

NameParts splitName(std::string_view name)
{
    name = withoutHomonymNumber(trimmed(name));
    if (isEastAsian(name))
        return {.literal = std::string(name)};
    if (const std::optional<NameParts> parts = splitAtComma(name))
        return *parts;
    const std::vector<std::string_view> all = wordsOfName(name);
    if (staysWhole(all))
        return {.literal = std::string(name)};

    NameParts parts;
    const NameWords words = takeSuffix(all, parts);
    size_t end = words.size();
    while (end > 1 && isNickname(words[end - 1]))
        --end;
    const size_t start = familyStart(words.first(end));
    setFamily(parts, words.subspan(start, end - start));
    parts.given = joined({spaced(words.first(start)), spaced(words.subspan(end))}, " ");
    return parts;
}

NameParts partsOf(const Signature& signature)
{
    const NameParts parts = signature.parts ? *signature.parts : splitName(signature.name);
    return parts.family.empty() && parts.literal.empty() ? NameParts{.literal = givenFirst(parts)} : parts;
}

Signature withParts(const Signature& signature, NameParts parts)
{
    const NameParts before = partsOf(signature);
    if (parts.family.empty() || (parts.given.empty() && parts.particle.empty() && parts.suffix.empty()))
        parts = {.literal = givenFirst(parts)};
    if (parts == before)
        return signature;
    const auto sortedWords = [](const NameParts& name) {
        QStringList words = qt(givenFirst(name)).split(u' ');
        words.sort();
        return words;
    };
    Signature changed = sortedWords(parts) == sortedWords(before) ? signature : Signature{givenFirst(parts)};
    changed.parts = std::move(parts);
    return changed;
}

std::string surname(const NameParts& name)
{
    if (!name.literal.empty())
        return name.literal;
    const bool elided = name.particle.ends_with('\'') || name.particle.ends_with("’");
    return joined({name.particle, name.family}, elided ? "" : " ");
}

std::string initials(std::string_view given)
{
    std::string text;
    forEachPart(given, ' ', [&](std::string_view word) {
        if (isNickname(word))
            return;
        if (!text.empty())
            text += ' ';
        const bool shortened =
            word.size() > 2 && word.find_first_of(".-") == word.size() - 1 && word.ends_with('.');
        if (shortened || roleOf(word) == NameRole::Particle || roleOf(word) == NameRole::Joiner) {
            text += word;
            return;
        }
        const size_t start = text.size();
        forEachPart(word, '-', [&](std::string_view half) {
            if (text.size() > start && qt(half).front().isLower())
                return;
            if (text.size() > start)
                text += '-';
            forEachPart(half, '.', [&](std::string_view piece) {
                if (text.ends_with('.'))
                    text += ' ';
                text += qt(firstCharacter(piece)).toUpper().toStdString() + '.';
            });
        });
    });
    return text;
}

std::string givenFirst(const NameParts& name)
{
    return joined({name.given, surname(name), name.suffix}, " ");
}

std::string familyFirst(const NameParts& name)
{
    return joined({surname(name), name.given, name.suffix}, ", ");
}

} // namespace carrel
