#include "models/base/text.h"

#include "models/base/error.h"
#include "models/base/hash.h"

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <array>
#include <memory>
#include <mutex>

namespace carrel {
namespace {

constexpr auto isAsciiWordByte = [] {
    std::array<bool, 256> bytes{};
    for (char c = '0'; c <= '9'; ++c)
        bytes[c] = true;
    for (char c = 'a'; c <= 'z'; ++c)
        bytes[c] = bytes[c - 'a' + 'A'] = true;
    return bytes;
}();

/// What one character adds to a word: empty for an accent, and a space where it parts words.
std::string foldCharacter(UChar32 character)
{
    const uint32_t category = U_GET_GC_MASK(character);
    if (category & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK))
        return {};
    if (!(category & (U_GC_L_MASK | U_GC_N_MASK | U_GC_MC_MASK)))
        return " ";

    UErrorCode status = U_ZERO_ERROR;
    static const icu::Normalizer2* const decomposer = icu::Normalizer2::getNFKDInstance(status);
    icu::UnicodeString text = decomposer->normalize(character, status).foldCase();
    // Letters such as ł and ø have no decomposition. ICU's rules for them are slow to load, so wait for one.
    const UChar32 base = text.char32At(0);
    if (base >= 0x80 && uscript_getScript(base, &status) == USCRIPT_LATIN) {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        static const std::unique_ptr<icu::Transliterator> toAscii(
            icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
        toAscii->transliterate(text);
    }
    icu::UnicodeString kept;
    for (int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1))
        if (U_GET_GC_MASK(text.char32At(at)) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_MC_MASK))
            kept.append(u_tolower(text.char32At(at)));
    std::string folded;
    return kept.toUTF8String(folded);
}

struct Folded {
    std::string text;
    bool standsAlone = false;
};

const Folded& cachedFold(UChar32 character)
{
    thread_local tsl::robin_map<UChar32, Folded> cache;
    const auto [entry, added] = cache.try_emplace(character);
    if (added) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(character, &status);
        entry.value() = {foldCharacter(character),
                         script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA};
    }
    return entry->second;
}

/// Appends the letters of each word to `out`, and calls `ended(begin, end)` after it.
template <class Ended>
void scanWords(std::string_view text, std::string& out, Ended ended)
{
    constexpr size_t none = std::string_view::npos;
    size_t begin = none;
    const auto finish = [&](size_t end) {
        if (begin != none)
            ended(std::exchange(begin, none), end);
    };
    for (size_t at = 0; at < text.size();) {
        const size_t here = at;
        if (const auto byte = uint8_t(text[at]); byte < 0x80) {
            ++at;
            if (isAsciiWordByte[byte]) {
                begin = std::min(begin, here);
                for (at = here; at < text.size() && isAsciiWordByte[uint8_t(text[at])]; ++at)
                    out += char(text[at] | 0x20); // lowers a letter, and leaves a digit
                continue;
            }
            // The signs of C++ and C# belong to their words.
            const bool plus = byte == '+' && begin != none && text.substr(here).starts_with("++");
            const bool sharp = byte == '#' && begin != none && begin + 1 == here;
            if (plus) {
                out += "++";
                ++at;
            } else if (sharp) {
                out += '#';
            }
            finish(plus || sharp ? at : here);
            continue;
        }
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(text.data(), at, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions)
        const Folded& folded = cachedFold(character);
        if (folded.text == " " || folded.standsAlone)
            finish(here);
        if (folded.text == " " || folded.text.empty())
            continue;
        begin = std::min(begin, here);
        out += folded.text;
        if (folded.standsAlone)
            finish(at);
    }
    finish(text.size());
}

} // namespace

void foldInto(std::string_view text, std::string& out)
{
    out.clear();
    scanWords(text, out, [&](size_t, size_t) { out += ' '; });
    if (!out.empty())
        out.pop_back();
}

std::string fold(std::string_view text)
{
    std::string out;
    foldInto(text, out);
    return out;
}

std::vector<Word> wordsOf(std::string_view text)
{
    std::vector<Word> words;
    std::string letters;
    scanWords(text, letters,
              [&](size_t begin, size_t end) { words.push_back({std::exchange(letters, {}), begin, end}); });
    return words;
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

QString oneLine(QString text)
{
    text.remove(QChar::ByteOrderMark);
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text.simplified().normalized(QString::NormalizationForm_C);
}

std::string withoutControls(std::string_view text)
{
    std::string kept;
    kept.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at) {
        const auto byte = uint8_t(text[at]);
        const bool startsC1Control = byte == 0xc2 && at + 1 < text.size() && uint8_t(text[at + 1]) < 0xa0;
        const bool isSpace = byte == '\t' || byte == '\n' || byte == '\r';
        if (startsC1Control)
            ++at;
        else if (isSpace || (byte >= ' ' && byte != 0x7f))
            kept += char(byte);
    }
    return kept;
}

QString periodText(int firstYear, int lastYear)
{
    return firstYear == lastYear ? QString::number(firstYear) : QString("%1–%2").arg(firstYear).arg(lastYear);
}

bool sameName(const QString& one, const QString& other)
{
    return one.normalized(QString::NormalizationForm_C)
               .compare(other.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0;
}

QString clausesOf(const QStringList& parts)
{
    return parts.join(Tr::tr(", "));
}

} // namespace carrel
