#include "models/bibliography/key_patterns.h"

#include "models/base/error.h"
#include "models/bibliography/entry.h"
#include "models/record/text/characters.h"
#include "models/record/text/maths.h"
#include "models/record/text/names.h"
#include "models/record/title_words.h"

#include <unicode/translit.h>

#include <mutex>

namespace carrel {
namespace {

constexpr size_t longestKeyPart = 30;

bool fitsKey(char c)
{
    return isAsciiAlphanumeric(c) || std::string_view(":/_.+-").find(c) != std::string_view::npos;
}

/// Folded words in ASCII, with other scripts in Latin letters.
std::string romanised(std::string_view text)
{
    std::string folded = fold(text);
    if (!isAscii(folded)) {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        UErrorCode status = U_ZERO_ERROR;
        static const std::unique_ptr<icu::Transliterator> toLatin(
            icu::Transliterator::createInstance("Any-Latin", UTRANS_FORWARD, status));
        icu::UnicodeString latin = icu::UnicodeString::fromUTF8(folded);
        toLatin->transliterate(latin);
        std::string bytes;
        folded = fold(latin.toUTF8String(bytes));
    }
    std::erase_if(folded, [](char c) { return c != ' ' && !isAsciiAlphanumeric(c); });
    return folded;
}

/// The first `count` words run together. With `telling`, only those that say something.
std::string runTogether(std::string_view text, size_t count, bool telling, bool capitals)
{
    std::string run;
    forEachPart(romanised(text), ' ', [&](std::string_view word) {
        if (count == 0 ||
            (telling && (word.size() < 2 || isStopWord(word) || std::ranges::all_of(word, isAsciiDigit))))
            return;
        --count;
        run += capitals && isAsciiLetter(word[0]) ? char(word[0] - 'a' + 'A') : word[0];
        run += word.substr(1);
    });
    return run.substr(0, longestKeyPart);
}

/// What a placeholder stands for. One that starts with a capital gives capitals.
std::optional<std::string> placeholderValue(std::string_view placeholder, const Record& record)
{
    const std::string name = asciiLower(placeholder);
    const bool capitals = name != placeholder;
    const auto& people = record.authors.empty() ? record.editors : record.authors;
    if (name == "author")
        return people.empty() ? "" : runTogether(surname(partsOf(people[0])), SIZE_MAX, false, capitals);
    if (name == "year")
        return yearOf(record);
    if (name == "yy")
        return record.year >= 1000 ? yearOf(record).substr(2) : "";
    if (name == "word" || name == "title")
        return runTogether(withPlainMaths(record.title), name == "word" ? 1 : 3, true, capitals);
    if (name == "venue")
        return runTogether(record.venue, SIZE_MAX, false, capitals);
    if (name == "dblp") {
        std::string key = affixed("DBLP:", record.key);
        std::erase_if(key, std::not_fn(fitsKey));
        return key.empty() ? KeyPattern().keyFor(record) : key;
    }
    return {};
}

} // namespace

KeyPattern::KeyPattern(QStringView pattern)
{
    const std::string text = pattern.toString().toStdString();
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view literal = rest.substr(0, rest.find('{'));
        if (!std::ranges::all_of(literal, fitsKey))
            throw UsageError(Tr::tr("A citation key can hold only ASCII letters, digits and : / _ . + -"));
        m_pieces.emplace_back(literal);
        rest.remove_prefix(literal.size());
        if (rest.empty())
            break;
        const size_t end = rest.find('}');
        if (end == std::string_view::npos || !placeholderValue(rest.substr(1, end - 1), {}))
            throw UsageError(Tr::tr("%1 is no placeholder. Use one of %2")
                                 .arg(qt(rest.substr(0, std::min(end, rest.size()) + 1)), placeholders));
        m_pieces.emplace_back(rest.substr(1, end - 1));
        rest.remove_prefix(end + 1);
    }
    if (m_pieces.size() < 2)
        throw UsageError(Tr::tr("A key pattern needs a placeholder, as in %1").arg(standard));
}

std::string KeyPattern::keyFor(const Record& record) const
{
    std::string key;
    for (size_t at = 0; at < m_pieces.size(); ++at)
        key += at % 2 ? *placeholderValue(m_pieces[at], record) : m_pieces[at];
    return std::ranges::any_of(key, isAsciiAlphanumeric) ? key : "untitled";
}

bool KeyPattern::showsYear() const
{
    for (size_t at = 1; at < m_pieces.size(); at += 2)
        if (m_pieces[at] == "year")
            return true;
    return false;
}

std::string letterSuffix(size_t place)
{
    return (place < 26 ? "" : letterSuffix(place / 26 - 1)) + char('a' + place % 26);
}

} // namespace carrel
