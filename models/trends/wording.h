// A trend in words and as a table, for figures, tooltips and CSV alike. Any thread.
#pragma once

#include "models/trends/trend.h"

namespace carrel {

/// What the values measure: "Share of the library (%)".
QString valueTitle(const Trend& trend);
/// A value with its unit, in the user's locale.
QString valueText(const Trend& trend, double value);
/// Of a trend of terms: "2015–2022".
QString earlierPeriod(const Trend& trend);
QString recentPeriod(const Trend& trend);
/// What a reader must know to read the plot right, such as how many publications it leaves out.
QStringList notesOn(const Trend& trend);
/// Why an empty trend is empty, and what to do.
QString whyEmpty(const Trend& trend);

struct TrendTable {
    struct Column {
        QString key;
        QString label;
        QString term; ///< narrows a query to the column's publications
    };
    struct Row {
        QString key;
        QString label;
        QString term;
        std::vector<double> values; ///< for each column after the first; NaN for none
    };
    std::vector<Column> columns;
    std::vector<Row> rows;
};

TrendTable tableOf(const Trend& trend);
/// The same in every language.
std::string csvOf(const Trend& trend);

} // namespace carrel
