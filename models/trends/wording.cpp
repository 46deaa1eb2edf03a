#include "models/trends/wording.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"

#include <QLocale>

#include <cmath>

namespace carrel {
namespace {

TrendTable termTable(const Trend& trend)
{
    const QString earlier = earlierPeriod(trend);
    const QString recent = recentPeriod(trend);
    const auto key = [](const char* name, QString period) { return name + period.replace(u'–', u'_'); };
    const QString earlierYears = yearTerm(trend.firstYear, trend.options.since - 1);
    const QString recentYears = yearTerm(trend.options.since, trend.lastYear());
    TrendTable table{{{"term", Tr::tr("Term")},
                      {key("titles_", earlier), earlier, earlierYears},
                      {key("titles_", recent), recent, recentYears},
                      {key("percent_", earlier), Tr::tr("%1 (%)").arg(earlier), earlierYears},
                      {key("percent_", recent), Tr::tr("%1 (%)").arg(recent), recentYears}}};
    for (const TermTrend& term : trend.terms)
        table.rows.push_back(
            {term.word,
             term.word,
             term.term,
             {double(term.earlier), double(term.recent), term.earlierShare, term.recentShare}});
    return table;
}

} // namespace

QString valueTitle(const Trend& trend)
{
    switch (trend.options.kind) {
    case TrendKind::Authors: return Tr::tr("Authors");
    case TrendKind::TeamSize: return Tr::tr("Authors per publication");
    case TrendKind::Terms: return Tr::tr("Share of titles (%)");
    case TrendKind::Publications:
    case TrendKind::Comparison: break;
    }
    switch (trend.options.scale) {
    case TrendScale::RunningTotal: return Tr::tr("Publications, running total");
    case TrendScale::Share: return Tr::tr("Share of the library (%)");
    case TrendScale::Count: break;
    }
    return Tr::tr("Publications");
}

QString valueText(const Trend& trend, double value)
{
    if (std::isnan(value))
        return "–";
    const int decimals = value == std::floor(value) ? 0 : value < 0.1 ? 3 : value < 10 ? 2 : 1;
    const QString number = QLocale().toString(value, 'f', decimals);
    const bool share = trend.isScaled() && trend.options.scale == TrendScale::Share;
    return share ? Tr::tr("%1%").arg(number) : number;
}

QString earlierPeriod(const Trend& trend)
{
    return periodText(trend.firstYear, trend.options.since - 1);
}

QString recentPeriod(const Trend& trend)
{
    return periodText(trend.options.since, trend.lastYear());
}

QStringList notesOn(const Trend& trend)
{
    QStringList notes;
    if (trend.isStacked() && trend.options.split == TrendSplit::Author)
        notes << Tr::tr("A joint publication counts for each of its authors.");
    if (trend.isStacked() && trend.options.split == TrendSplit::Topic)
        notes << Tr::tr("A publication counts for each of its topics.");
    if (trend.undated > 0)
        notes << Tr::tr("Not shown: %Ln publication(s) with no year.", nullptr, int(trend.undated));
    return notes;
}

QString whyEmpty(const Trend& trend)
{
    if (trend.publications.empty())
        return trend.undated > 0 ? Tr::tr("None of these publications has a year.")
                                 : Tr::tr("No publications match. Try a wider query.");
    if (trend.options.kind == TrendKind::Comparison)
        return Tr::tr("Enter queries to compare, such as “pipeline parallel” and “tensor parallel”.");
    if (trend.options.kind != TrendKind::Terms)
        return trend.options.split == TrendSplit::Topic ? Tr::tr("None of these publications has a topic.")
                                                        : Tr::tr("None of these publications has an author.");
    if (trend.options.since <= trend.firstYear || trend.options.since > trend.lastYear())
        return Tr::tr("Comparing title terms takes publications of both earlier and recent years.");
    return Tr::tr("No title term has clearly risen or fallen. Try a wider query.");
}

TrendTable tableOf(const Trend& trend)
{
    if (trend.options.kind == TrendKind::Terms)
        return termTable(trend);
    TrendTable table{{{"year", Tr::tr("Year")}}};
    for (const Series& series : trend.series)
        table.columns.push_back({series.key, series.label, series.term});
    for (int year = trend.firstYear; year <= trend.lastYear(); ++year) {
        const QString name = QString::number(year);
        table.rows.push_back({name, name, yearTerm(year, year)});
        for (const Series& series : trend.series)
            table.rows.back().values.push_back(series.values[year - trend.firstYear]);
    }
    if (trend.undated > 0 && trend.isScaled() && trend.options.scale == TrendScale::Count) {
        table.rows.push_back({"undated", Tr::tr("No year"), yearTerm(0, 0)});
        for (const Series& series : trend.series)
            table.rows.back().values.push_back(double(series.undated));
    }
    return table;
}

std::string csvOf(const Trend& trend)
{
    const TrendTable table = tableOf(trend);
    std::vector<std::string> cells;
    cells.reserve(table.columns.size());
    for (const TrendTable::Column& column : table.columns)
        cells.push_back(column.key.toStdString());
    std::string csv = csvLine(cells);
    for (const TrendTable::Row& row : table.rows) {
        cells = {row.key.toStdString()};
        for (const double value : row.values)
            cells.push_back(std::isnan(value) ? "" : QString::number(value, 'g', 10).toStdString());
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace carrel
