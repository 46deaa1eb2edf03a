#include "app/rows.h"

#include "app/terminal.h"
#include "models/base/files.h"
#include "models/base/parallel.h"
#include "models/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace carrel {
namespace {

enum class RowFormat { Table, Jsonl, Csv, Count };
constexpr size_t defaultTableRows = 50;

QStringList sortChoices()
{
    QStringList names;
    for (const std::string_view name : sortFieldNames)
        names << qt(name);
    return names;
}

RowFormat rowFormatOf(const Call& call)
{
    return RowFormat(call.choice("format", {"table", "jsonl", "csv", "count"}));
}

QString cellText(const QJsonValue& value)
{
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList parts;
    for (const QJsonValue part : value.toArray())
        parts << cellText(part);
    return parts.join("; ");
}

std::string jsonLine(const QStringList& fields, const std::vector<QJsonValue>& values)
{
    // Value by value, because a QJsonObject would sort the fields.
    std::string line;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const QByteArray array =
            values[index].isNull() ? "[null]"
                                   : QJsonDocument(QJsonArray{values[index]}).toJson(QJsonDocument::Compact);
        line.append(index == 0 ? "{\"" : ",\"")
            .append(fields[index].toStdString())
            .append("\":")
            .append(array.data() + 1, array.size() - 2);
    }
    return line + "}\n";
}

std::string csvRow(const std::vector<QJsonValue>& values)
{
    std::vector<std::string> cells(values.size());
    std::ranges::transform(values, cells.begin(),
                           [](const QJsonValue& value) { return cellText(value).toStdString(); });
    return csvLine(cells);
}

void printTable(Call& call, const Rows& rows, size_t count)
{
    const QStringList fields = rows.tableFields.isEmpty() ? rows.fields : rows.tableFields;
    std::vector<QStringList> lines{fields.join(u' ').toUpper().split(u' ')};
    std::vector<bool> numeric(fields.size());
    for (size_t row = 0; row < count; ++row) {
        const std::vector<QJsonValue> values = rows.valuesOf(row);
        QStringList& line = lines.emplace_back();
        for (const QString& field : fields) {
            const QJsonValue& value = values[rows.fields.indexOf(field)];
            numeric[line.size()] = numeric[line.size()] || value.isDouble();
            line << printable(cellText(value)).simplified();
        }
    }
    // The widest column gives way until the table fits. In a pipe, the last column stays whole.
    std::vector<qsizetype> widths(fields.size());
    for (const QStringList& line : lines)
        for (qsizetype column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], std::min<qsizetype>(line[column].size(), 400));
    const int room = terminalWidth();
    const auto yielding = std::span(widths).first(widths.size() - (room == 0 && widths.size() > 1));
    const auto total = [&] {
        return std::reduce(yielding.begin(), yielding.end()) + 2 * std::ssize(yielding);
    };
    while (total() > (room > 0 ? room : 100) && std::ranges::max(yielding) > 8)
        --*std::ranges::max_element(yielding);

    for (QStringList& line : lines) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            QString& cell = line[column];
            if (cell.size() > widths[column] && column < std::ssize(yielding))
                cell = cell.left(widths[column] - 1) + u'…';
            cell = numeric[column]            ? cell.rightJustified(widths[column])
                   : column + 1 < line.size() ? cell.leftJustified(widths[column])
                                              : cell;
        }
        call.printLine(line.join("  "));
    }
    if (count < rows.count && !call.isSet("limit"))
        call.tellAfterwards(Tr::tr("%L1 of %L2 shown. --limit shows more.").arg(count).arg(rows.count));
}

} // namespace

QList<QCommandLineOption> rowOptions()
{
    return {{"format", Tr::tr("Print as table, jsonl, csv or count."), "FORMAT", "table"},
            {"limit",
             Tr::tr("Print at most N rows. A table has %1 unless told otherwise.").arg(defaultTableRows),
             "N"}};
}

QCommandLineOption sortOption()
{
    return {"sort", Tr::tr("Sort by one of %1. Years run from the newest.").arg(sortChoices().join(", ")),
            "FIELD", "year"};
}

SortField sortFieldOf(const Call& call)
{
    return SortField(call.choice("sort", sortChoices()));
}

bool wantsCountOnly(const Call& call)
{
    call.number("limit");
    return rowFormatOf(call) == RowFormat::Count;
}

void printRows(Call& call, const Rows& rows)
{
    const RowFormat format = rowFormatOf(call);
    const size_t count = std::min(
        rows.count, call.number("limit").value_or(format == RowFormat::Table ? defaultTableRows : SIZE_MAX));
    if (format == RowFormat::Count)
        return call.printLine(QString::number(count));
    if (format == RowFormat::Table)
        return printTable(call, rows, count);
    if (format == RowFormat::Csv)
        call.printLine(rows.fields.join(u','));

    constexpr size_t grain = 2'048;
    for (size_t first = 0; first < count; first += 16 * grain) {
        std::array<std::string, 16> parts;
        parallelRanges(std::min(count - first, 16 * grain), grain, [&](size_t begin, size_t end, unsigned) {
            std::string part;
            for (size_t row = first + begin; row < first + end; ++row)
                part += format == RowFormat::Csv ? csvRow(rows.valuesOf(row))
                                                 : jsonLine(rows.fields, rows.valuesOf(row));
            parts[begin / grain] = std::move(part);
        });
        for (const std::string& part : parts)
            call.print(part);
    }
}

QJsonValue textOrNull(std::string_view text)
{
    return text.empty() ? QJsonValue() : QJsonValue(qt(text));
}

QJsonValue numberOrNull(int number)
{
    return number == 0 ? QJsonValue() : QJsonValue(number);
}

Rows publicationRows(const Snapshot& snapshot, std::vector<PublicationId> ids)
{
    const size_t count = ids.size();
    const auto valuesOf = [snapshot, ids = std::move(ids)](size_t row) -> std::vector<QJsonValue> {
        const Record record = snapshot.catalog.record(ids[row]);
        const Marks marks = snapshot.user.marks(ids[row]);
        const auto array = [](const auto& items, auto textOf) {
            QJsonArray texts;
            for (const auto& item : items)
                texts << std::invoke(textOf, item);
            return texts;
        };
        const auto name = [](const Signature& one) { return qt(one.name); };

        return {qt(snapshot.catalog.identifierOf(ids[row])),
                textOrNull(record.key),
                textOrNull(record.title),
                array(record.authors, name),
                qt(orderName(record.order)),
                numberOrNull(record.year),
                textOrNull(record.venue),
                qt(kindName(record.kind)),
                textOrNull(record.doi),
                textOrNull(record.pages),
                textOrNull(record.volume),
                textOrNull(record.number),
                numberOrNull(record.month),
                textOrNull(record.arxiv),
                array(record.editors, name),
                textOrNull(record.venueTitle),
                textOrNull(record.bookTitle),
                textOrNull(record.url),
                textOrNull(record.abstract),
                textOrNull(record.keywords),
                record.recovered,
                record.incomplete,
                textOrNull(marks.citationKey),
                marks.starred,
                qt(statusName(marks.status)),
                array(marks.tags, &Tag::name),
                array(marks.collections, &Collection::name),
                textOrNull(marks.note.toStdString())};
    };
    return {
        QString(
            "id key title authors author_order year venue type doi pages volume number month arxiv editors venue_title "
            "book_title url abstract keywords recovered incomplete citation_key starred status tags collections note")
            .split(u' '),
        {"year", "venue", "authors", "title"},
        count,
        valuesOf};
}

Rows extended(Rows rows, const QStringList& fields,
              const std::function<std::vector<QJsonValue>(size_t)>& valuesOf)
{
    rows.fields << fields;
    rows.tableFields = QStringList{"year", "venue", "title"} << fields.last();
    rows.valuesOf = [first = rows.valuesOf, valuesOf](size_t row) {
        std::vector<QJsonValue> values = first(row);
        std::ranges::move(valuesOf(row), std::back_inserter(values));
        return values;
    };
    return rows;
}

} // namespace carrel
