// Text as search compares it: words without case or accents. All `std::string`s hold UTF-8. Any thread.
#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace carrel {

inline QString qt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// Sets `out` to the folded words of `text`, with one space between them: "Łukasik's C++" gives
/// "lukasik s c++". Latin letters become ASCII, and each Chinese or Japanese character is a word.
void foldInto(std::string_view text, std::string& out);
std::string fold(std::string_view text);

/// A folded word, and the bytes of the original text that it came from.
struct Word {
    std::string folded;
    size_t begin = 0;
    size_t end = 0;
};
std::vector<Word> wordsOf(std::string_view text);

/// Calls `visit` with each non-empty part of `text` between separators.
template <class Visit>
void forEachPart(std::string_view text, char separator, const Visit& visit)
{
    while (!text.empty()) {
        const size_t end = std::min(text.find(separator), text.size());
        if (end > 0)
            visit(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

std::string asciiLower(std::string_view text);
std::string_view trimmed(std::string_view text);

/// As names and fields are kept: in NFC, on one line, with single spaces and no control characters.
QString oneLine(QString text);
/// Whether two names of collections, tags or searches are the same, which they are in any case of letters.
bool sameName(const QString& one, const QString& other);
/// Without the characters that a terminal would obey. Tabs and line ends stay.
std::string withoutControls(std::string_view text);
/// With the commas of the user's language.
QString clausesOf(const QStringList& parts);
/// "2016–2021", or "2020".
QString periodText(int firstYear, int lastYear);

} // namespace carrel
