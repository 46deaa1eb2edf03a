#include "app/row_writer.h"

#include "models/base/files.h"
#include "models/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace carrel {
namespace {

/// Whether the text can stand between the quotes of a JSON string as it is.
bool needsNoEscapes(std::string_view text)
{
    // Without branches, so that the compiler takes many bytes at a time.
    uint8_t special = 0;
    uint8_t allBits = 0;
    for (const char c : text) {
        special |= uint8_t(uint8_t(c) < ' ') | uint8_t(c == '"') | uint8_t(c == '\\');
        allBits |= uint8_t(c);
    }
    const bool isAscii = allBits < 0x80;
    return special == 0 && (isAscii || QByteArrayView(text).isValidUtf8());
}

/// Qt writes only whole documents, so the value goes into a list, whose brackets are then dropped.
void appendJson(const QJsonValue& value, std::string& out)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    out.append(list.data() + 1, list.size() - 2);
}

QString plainTextOf(const QJsonValue& value)
{
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList parts;
    for (const QJsonValue part : value.toArray())
        parts << plainTextOf(part);
    return parts.join("; ");
}

} // namespace

void RowWriter::textOrNull(std::string_view text)
{
    if (text.empty())
        null();
    else
        this->text(text);
}

void RowWriter::numberOrNull(qint64 number)
{
    if (number == 0)
        null();
    else
        this->number(number);
}

JsonLinesWriter::JsonLinesWriter(const QStringList& fields, std::string& out) : m_out(out)
{
    for (const QString& field : fields)
        m_keys.push_back(((m_keys.empty() ? "{\"" : ",\"") + field + "\":").toStdString());
}

void JsonLinesWriter::startCell()
{
    m_out += m_keys.at(m_column++);
}

void JsonLinesWriter::appendString(std::string_view text)
{
    if (!needsNoEscapes(text)) {
        appendJson(qt(text), m_out);
        return;
    }
    m_out += '"';
    m_out += text;
    m_out += '"';
}

void JsonLinesWriter::null()
{
    startCell();
    m_out += "null";
}

void JsonLinesWriter::text(std::string_view text)
{
    startCell();
    appendString(text);
}

void JsonLinesWriter::texts(std::span<const std::string_view> texts)
{
    startCell();
    m_out += '[';
    for (size_t place = 0; place < texts.size(); ++place) {
        if (place > 0)
            m_out += ',';
        appendString(texts[place]);
    }
    m_out += ']';
}

void JsonLinesWriter::number(qint64 number)
{
    startCell();
    m_out += std::to_string(number);
}

void JsonLinesWriter::boolean(bool value)
{
    startCell();
    m_out += value ? "true" : "false";
}

void JsonLinesWriter::value(const QJsonValue& value)
{
    if (value.isNull()) {
        null();
    } else if (value.isString()) {
        text(value.toString().toStdString());
    } else {
        startCell();
        appendJson(value, m_out);
    }
}

void JsonLinesWriter::endRow()
{
    m_out += "}\n";
    m_column = 0;
}

void PlainRowWriter::null()
{
    text({});
}

void PlainRowWriter::texts(std::span<const std::string_view> texts)
{
    m_joined.clear();
    for (size_t place = 0; place < texts.size(); ++place) {
        if (place > 0)
            m_joined += "; ";
        m_joined += texts[place];
    }
    text(m_joined);
}

void PlainRowWriter::number(qint64 number)
{
    numeral(std::to_string(number));
}

void PlainRowWriter::boolean(bool value)
{
    text(value ? "true" : "false");
}

void PlainRowWriter::value(const QJsonValue& value)
{
    const std::string plain = plainTextOf(value).toStdString();
    if (value.isDouble())
        numeral(plain);
    else
        text(plain);
}

void CsvWriter::text(std::string_view text)
{
    if (!m_startsRow)
        m_out += ',';
    m_startsRow = false;
    appendCsvCell(text, m_out);
}

void CsvWriter::endRow()
{
    m_out += '\n';
    m_startsRow = true;
}

void TableWriter::text(std::string_view text)
{
    m_row.push_back({.text = qt(text)});
}

void TableWriter::numeral(std::string_view digits)
{
    m_row.push_back({.text = qt(digits), .isNumber = true});
}

void TableWriter::endRow()
{
    m_lastRow = std::exchange(m_row, {});
}

} // namespace carrel
