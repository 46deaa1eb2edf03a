#include "models/import/graph/dblp_names.h"

#include "models/base/text.h"
#include "models/import/values.h"

#include <QRegularExpression>

#include <unicode/ucnv.h>

namespace carrel::reading {
namespace {

/// Real names do not turn into valid UTF-8 when they are written in Mac OS Roman.
std::optional<std::string> beforeMisreading(const std::string& name)
{
    std::string bytes(name.size() + 1, '\0');
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(ucnv_convert("macintosh", "UTF-8", bytes.data(), int32_t(bytes.size()), name.data(),
                              int32_t(name.size()), &status));
    const bool lossless = U_SUCCESS(status) && qsizetype(bytes.size()) == qt(name).size() &&
                          std::ranges::count(bytes, '?') == std::ranges::count(name, '?') &&
                          bytes.find('\x1a') == std::string::npos;
    if (lossless && bytes != name && QByteArrayView(bytes).isValidUtf8())
        return bytes;
    return std::nullopt;
}

/// "M=uuml=ller:Hans=Peter_K=": equals signs enclose a character's HTML name, or stand for a hyphen or a
/// stop.
QString withoutEqualsSigns(QString text)
{
    static const QHash<QString, QString> marks{
        {"acute", "\u0301"}, {"grave", "\u0300"}, {"circ", "\u0302"},  {"tilde", "\u0303"},
        {"uml", "\u0308"},   {"ring", "\u030a"},  {"cedil", "\u0327"}, {"oslash", "ø"},
        {"Oslash", "Ø"},     {"szlig", "ß"},      {"aelig", "æ"},      {"AElig", "Æ"},
        {"eth", "ð"},        {"ETH", "Ð"},        {"thorn", "þ"},      {"THORN", "Þ"}};
    static const QRegularExpression entity(
        "=(?:([A-Za-z])(acute|grave|circ|tilde|uml|ring|cedil)|()([oO]slash|szlig|aelig|AElig|eth|ETH|thorn|THORN))=");
    for (auto match = entity.match(text); match.hasMatch(); match = entity.match(text, match.capturedStart()))
        text.replace(match.capturedStart(), match.capturedLength(),
                     match.captured(1) + marks.value(match.captured(match.lastCapturedIndex())));
    static const QRegularExpression stop("=(?=[ :=]|$)");
    static const QRegularExpression apostrophe(R"((?<=\b[ODd])=(?=\p{Lu}))");
    return text.replace(stop, ".").replace(apostrophe, "'").replace(u'=', u'-');
}

std::string spelt(std::string_view lastPart)
{
    return QByteArray::fromPercentEncoding(QByteArrayView(lastPart).toByteArray())
        .replace('_', ' ')
        .toStdString();
}

/// The folded words of a name, without its homonym number and its suffix.
std::vector<std::string> nameWords(const Signature& author)
{
    std::vector<std::string> words;
    forEachPart(withoutHomonymNumber(author.name), ' ', [&](std::string_view word) {
        std::string folded = fold(word);
        std::erase(folded, ' ');
        const bool suffix = folded == "jr" || folded == "sr" || word == "II" || word == "III" || word == "IV";
        if (!folded.empty() && !suffix)
            words.push_back(std::move(folded));
    });
    return words;
}

/// What stands for an author in a key: the surname or, in many keys, the homonym number.
std::array<std::string, 2> keyNames(const Signature& author)
{
    const std::vector<std::string> words = nameWords(author);
    const std::string_view number =
        std::string_view(author.name).substr(withoutHomonymNumber(author.name).size());
    return {words.empty() ? std::string() : words.back(), std::string(trimmed(number))};
}

} // namespace

std::optional<AddressName> nameInAddress(std::string_view iri)
{
    constexpr size_t longest = 500;
    if (iri.size() > longest || iri.find("//dblp.") == std::string_view::npos)
        return std::nullopt;
    const std::string_view last = iri.substr(iri.rfind('/') + 1);
    AddressName found;
    if (iri.find("/d2r/") != std::string_view::npos && iri.find("/authors/") != std::string_view::npos) {
        const std::string name = spelt(last);
        const std::optional<std::string> repaired = beforeMisreading(name);
        setText(found.name, repaired.value_or(name));
        found.repaired = repaired.has_value();
    } else if (iri.find("/pers/") != std::string_view::npos) {
        static const QRegularExpression parts(R"(^([^:]*?)( \d{4})?(?::(.*))?$)");
        setText(found.name, withoutEqualsSigns(qt(spelt(last))).replace(parts, R"(\3 \1\2)").toStdString());
    } else {
        return std::nullopt;
    }
    return found;
}

bool orderByKey(std::vector<Signature>& authors, std::string_view key)
{
    // The key ends in two digits of the year, and a letter where it would not be unique.
    key.remove_prefix(key.rfind('/') + 1);
    const size_t lastDigit = key.find_last_of("0123456789");
    if (lastDigit == std::string_view::npos || lastDigit < 2)
        return false;
    std::string letters = asciiLower(key.substr(0, lastDigit - 1));
    std::erase(letters, '-');
    const size_t capitals = key.substr(0, lastDigit - 1).find_last_of("abcdefghijklmnopqrstuvwxyz");
    const size_t initials = capitals == std::string_view::npos ? letters.size() : lastDigit - 2 - capitals;

    auto first = authors.end();
    size_t matched = 0;
    for (auto author = authors.begin(); author != authors.end(); ++author)
        for (const std::string& name : keyNames(*author))
            if (name.size() > matched && letters.starts_with(name) &&
                name.size() + initials >= letters.size())
                std::tie(first, matched) = std::pair(author, name.size());
    if (first == authors.end())
        return false;

    std::rotate(authors.begin(), first, first + 1);
    auto placed = authors.begin() + 1;
    constexpr size_t mostInitials = 30;
    for (const char initial : letters.substr(matched, mostInitials)) {
        const auto next = std::find_if(placed, authors.end(), [&](const Signature& author) {
            const auto [surname, number] = keyNames(author);
            return (initial == '0' ? number : surname).starts_with(initial);
        });
        if (next == authors.end())
            break;
        std::rotate(placed++, next, next + 1);
    }
    return true;
}

} // namespace carrel::reading
