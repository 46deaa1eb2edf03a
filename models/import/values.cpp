#include "models/import/values.h"

#include "models/base/text.h"
#include "models/record/identifiers.h"

#include <QRegularExpression>

#include <charconv>

namespace carrel::reading {
namespace {

bool isPlain(std::string_view text)
{
    // Without branches, so that the compiler takes many bytes at a time.
    uint8_t odd = text.ends_with(' ') || (!text.empty() && uint8_t(text[0] - '!') >= 0x7f - '!');
    for (size_t at = 1; at < text.size(); ++at)
        odd |= uint8_t(uint8_t(text[at] - ' ') >= 0x7f - ' ') |
               uint8_t((text[at] == ' ') & (text[at - 1] == ' '));
    return odd == 0;
}

} // namespace

void setText(std::string& out, std::string_view text)
{
    if (isPlain(text))
        out = text;
    else
        out = oneLine(qt(text)).toStdString();
}

void setParagraphs(std::string& out, std::string_view text)
{
    out.clear();
    std::string line;
    forEachPart(text, '\n', [&](std::string_view part) {
        setText(line, part);
        out.append(!out.empty() && !line.empty(), '\n').append(line);
    });
}

void setPages(std::string& out, std::string_view text)
{
    setText(out, text);
    if (out.find_first_not_of("0123456789:-") != std::string::npos || out.find("--") != std::string::npos)
        out = withPlainDash(out);
}

void addKeywords(std::string& out, std::string_view list)
{
    std::string keyword;
    forEachPart(list, list.find(';') == std::string_view::npos ? ',' : ';', [&](std::string_view part) {
        setText(keyword, part);
        if (!keyword.empty())
            out.append(out.empty() ? "" : "; ").append(keyword);
    });
}

int numberOf(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+'));
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

uint8_t monthOf(std::string_view text)
{
    text = trimmed(text);
    if (const int number = numberOf(text.substr(text.starts_with("--") ? 2 : 0)); number != 0)
        return number >= 1 && number <= 12 ? number : 0;
    constexpr std::array<std::string_view, 12> names{"jan", "feb", "mar", "apr", "may", "jun",
                                                     "jul", "aug", "sep", "oct", "nov", "dec"};
    const auto found = std::ranges::find(names, asciiLower(text.substr(0, 3)));
    return found == names.end() ? 0 : found - names.begin() + 1;
}

void setDate(Record& record, std::string_view text)
{
    if (const int year = numberOf(text); text.size() == 4 && year >= 1000) {
        record.year = int16_t(year);
        return;
    }
    static const QRegularExpression yearIn(R"((?<!\d)([12]\d{3})(?:[01]\d[0-3]\d)?(?!\d))");
    static const QRegularExpression monthIn(
        R"(^\d{4}[-/](\d\d?)(?![\d:])|^(\d\d?)/\d{4}$|\b((?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))");
    const QString date = qt(trimmed(text));
    record.year = yearIn.match(date).capturedView(1).toShort();
    if (const auto month = monthIn.match(date); month.hasMatch() && record.year != 0)
        record.month = monthOf(month.captured(month.lastCapturedIndex()).toStdString());
}

std::string_view orcidOf(std::string_view text)
{
    constexpr size_t length = 19;
    text = trimmed(text);
    text.remove_suffix(text.ends_with('/'));
    if (text.size() < length)
        return {};
    const std::string_view id = text.substr(text.size() - length);
    text.remove_suffix(length);
    const bool valid = (text.empty() || text.ends_with("orcid.org/")) && id[4] == '-' && id[9] == '-' &&
                       id[14] == '-' && id.find_first_not_of("0123456789-X") == std::string_view::npos;
    return valid ? id : std::string_view();
}

void addAddress(Record& record, std::string_view address)
{
    const auto take = [](std::string& field, const std::string& value) {
        if (field.empty())
            setText(field, value);
        return !value.empty();
    };
    address = trimmed(address);
    if (!record.doi.empty() && address.ends_with(record.doi) &&
        address.find("doi.org/") != std::string_view::npos)
        return;
    if (take(record.doi, parseDoi(address)) || !isWebAddress(address))
        return;
    if (!take(record.arxiv, parseArxiv(address)) && !take(record.key, parseDblpKey(address)) &&
        record.url.empty())
        setText(record.url, address);
}

Signature signatureOf(const NameParts& parts)
{
    Signature signature;
    NameParts& kept = signature.parts.emplace();
    for (const auto& [label, part] : namePartFields) {
        setText(kept.*part, parts.*part);
        const bool joins = signature.name.ends_with('\'') || signature.name.ends_with("’"); // d'Alembert
        if (!(kept.*part).empty())
            signature.name.append(!signature.name.empty() && !joins, ' ').append(kept.*part);
    }
    if (kept.family.empty() && kept.literal.empty())
        signature.parts.reset();
    return signature;
}

Signature signatureOf(std::string_view name)
{
    Signature signature;
    setText(signature.name, name);
    if (std::ranges::count(name, ',') != 1)
        return signature;
    const size_t comma = name.find(',');
    const std::string_view after = trimmed(withoutHomonymNumber(name.substr(comma + 1)));
    constexpr std::array<std::string_view, 11> suffixes{"Jr.", "Jr",   "Sr.", "Sr",   "II", "III",
                                                        "IV",  "Inc.", "Inc", "Ltd.", "LLC"};
    if (std::ranges::count(suffixes, after) > 0)
        return signature;
    return signatureOf(NameParts{.given = std::string(name.substr(comma + 1)),
                                 .family = std::string(name.substr(0, comma))});
}

} // namespace carrel::reading
