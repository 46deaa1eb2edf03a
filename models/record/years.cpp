#include "models/record/years.h"

#include <QRegularExpression>

namespace carrel {

std::optional<YearRange> parseYearRange(QString text, YearText state)
{
    static const QRegularExpression range(R"(\A([0-9]{0,4})(?:(\s*(?:\.\.|-|–)\s*|\s+)([0-9]{0,4}))?\z)");
    constexpr qsizetype yearDigits = 4;

    if (state == YearText::HalfTyped && text.count(u'.') == 1 && text.endsWith(u'.'))
        text += u'.';
    const QRegularExpressionMatch match = range.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;

    const bool hasSeparator = match.capturedLength(2) > 0;
    const QString first = match.captured(1);
    const QString last = hasSeparator ? match.captured(3) : first;
    const auto isShort = [](const QString& digits) {
        return !digits.isEmpty() && digits.size() < yearDigits;
    };
    if (state == YearText::Finished && (isShort(first) || isShort(last)))
        return std::nullopt;

    const auto yearOf = [](const QString& digits, QChar filler) {
        return digits.isEmpty() ? 0 : std::max(1, digits.leftJustified(yearDigits, filler).toInt());
    };
    return YearRange{yearOf(first, u'0'), yearOf(last, u'9')};
}

} // namespace carrel
