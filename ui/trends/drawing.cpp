#include "ui/trends/drawing.h"

#include "models/base/error.h"
#include "models/figures/colour.h"
#include "models/trends/wording.h"
#include "ui/kit/theme.h"

#include <qcustomplot.h>

namespace carrel {
namespace {

constexpr int edge = 10;
constexpr int widestBar = 56;

/// The text's colour, faded toward the background.
QColor ink(const QPalette& palette, float strength)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), strength);
}

/// The least of 1, 2 and 5 times a power of ten that is not below `least`.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5})
        if (least / power <= factor)
            return factor * power;
    return 10 * power;
}

void setTicks(QCPAxis* axis, const QMap<double, QString>& labels)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(labels);
    axis->setTicker(ticker);
}

struct Drawing {
    QCustomPlot& plot;
    const Trend& trend;
    QSize size;
    const QPalette& palette;
    QFont font;
    QFontMetrics metrics{font};

    void clear() const
    {
        plot.clearPlottables();
        plot.clearItems();
        QCPLayoutGrid* grid = plot.plotLayout();
        // An empty legend would squeeze the grid, so it waits out of sight.
        plot.axisRect()->insetLayout()->addElement(plot.legend, Qt::AlignTop);
        plot.legend->setVisible(false);
        grid->simplify();
        for (int row = grid->rowCount() - 1; row > 0; --row)
            grid->removeAt(row);
        grid->simplify();
        grid->setRowSpacing(0);

        grid->setAutoMargins(QCP::msNone);
        grid->setMargins({edge / 2, 0, edge, edge / 2});
        plot.setBackground(palette.color(QPalette::Base));
        plot.setAutoAddPlottableToLegend(false);
        plot.setPlottingHint(QCP::phCacheLabels, false);
    }

    void styleAxis(QCPAxis* axis, bool measures) const
    {
        const QPen line(ink(palette, 0.55F));
        axis->setBasePen(measures ? Qt::NoPen : line);
        axis->setTickPen(measures ? Qt::NoPen : line);
        axis->setTickLength(0, measures ? 1 : 4); // SVG shows a tick of no length as a dot, even with no pen
        axis->setSubTicks(false);
        axis->setTickLabelFont(font);
        axis->setTickLabelColor(ink(palette, 0.85F));
        axis->setLabelFont(font);
        axis->setLabelColor(ink(palette, 1));
        axis->setLabel(measures ? valueTitle(trend) : QString());
        axis->setLabelPadding(8);
        axis->setRangeReversed(false);
        axis->grid()->setVisible(measures);
        axis->grid()->setPen(QPen(ink(palette, 0.13F)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }

    void measureUpTo(QCPAxis* axis, double largest, int pixels, bool whole) const
    {
        styleAxis(axis, true);
        largest = largest > 0 ? largest : 1;
        const double step = std::max(roundStep(largest / std::clamp(pixels / 40, 3, 9)), whole ? 1.0 : 0.0);
        const int decimals = std::max(0, -int(std::floor(std::log10(step) + 1e-9)));
        QMap<double, QString> labels;
        for (int tick = 0; tick * step <= largest * 1.05; ++tick)
            labels[tick * step] = QLocale().toString(tick * step, 'f', decimals);
        setTicks(axis, labels);
        axis->setRange(0, largest * 1.05);
    }

    void yearAxis() const
    {
        styleAxis(plot.xAxis, false);
        const int room = std::max((size.width() - 80) / (metrics.horizontalAdvance("2000") + 12), 2);
        const int step = int(roundStep(std::max(1.0, double(trend.publications.size()) / room)));
        QMap<double, QString> labels;
        for (int year = trend.firstYear; year <= trend.lastYear(); ++year)
            if (year % step == 0)
                labels[year] = QString::number(year);
        setTicks(plot.xAxis, labels);
        plot.xAxis->setRange(trend.firstYear - 0.6, trend.lastYear() + 0.6);
    }

    QCPAbstractPlottable* addBars(const QVector<double>& years, size_t index) const
    {
        const std::vector<double>& values = trend.series[index].values;
        auto* below = index > 0 ? qobject_cast<QCPBars*>(plot.plottable()) : nullptr;
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
        bars->setData(years, {values.begin(), values.end()}, true);
        bars->setWidth(std::min(0.8, double(widestBar) * double(years.size()) / size.width()));
        bars->setPen(Qt::NoPen);
        bars->setBrush(colourOf(trend, index, palette));
        bars->setAntialiasedFill(false);
        bars->setStackingGap(0);
        bars->moveAbove(below);
        return bars;
    }

    /// Lines differ by their marks too, for print in grey.
    QCPAbstractPlottable* addLine(const QVector<double>& years, size_t index) const
    {
        using Mark = QCPScatterStyle;
        constexpr std::array shapes{Mark::ssCircle, Mark::ssSquare, Mark::ssTriangle, Mark::ssDiamond,
                                    Mark::ssTriangleInverted};
        const std::vector<double>& values = trend.series[index].values;
        const QColor colour = colourOf(trend, index, palette);
        const Mark::ScatterShape shape = shapes[index % shapes.size()];
        const double mark = std::clamp(0.5 * size.width() / double(years.size()), 3.0, 6.0);
        QCPGraph* graph = plot.addGraph();
        graph->setData(years, {values.begin(), values.end()}, true);
        graph->setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        graph->setScatterStyle({shape, colour, colour, shape == Mark::ssSquare ? mark - 1 : mark});
        graph->setAdaptiveSampling(false);
        return graph;
    }

    void drawSeries() const
    {
        QVector<double> years(qsizetype(trend.publications.size()));
        std::iota(years.begin(), years.end(), trend.firstYear);
        std::vector<double> heights(years.size());
        std::vector<std::pair<QCPAbstractPlottable*, QString>> entries;
        for (size_t index = 0; index < trend.series.size(); ++index) {
            const Series& series = trend.series[index];
            entries.emplace_back(trend.isStacked() ? addBars(years, index) : addLine(years, index),
                                 series.label);
            for (size_t year = 0; year < heights.size(); ++year)
                heights[year] = trend.isStacked() ? heights[year] + series.values[year]
                                                  : std::fmax(heights[year], series.values[year]);
        }
        yearAxis();
        const double largest = std::ranges::max(heights);
        measureUpTo(plot.yAxis, largest, size.height() - 80,
                    !trend.isScaled() || trend.options.scale != TrendScale::Share);
        if (!trend.isStacked()) // room for the marks at zero
            plot.yAxis->setRangeLower(-0.02 * plot.yAxis->range().upper);
        if (!trend.isPlain())
            addLegend(entries);
    }

    QCPGraph* addDots(const QColor& colour, bool filled) const
    {
        QCPGraph* dots = plot.addGraph();
        dots->setLineStyle(QCPGraph::lsNone);
        dots->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colour, 1.5),
                               filled ? colour : palette.color(QPalette::Base), 8});
        return dots;
    }

    /// A row for each term, with a stroke from its earlier share to its recent one.
    void drawTerms() const
    {
        QMap<double, QString> labels;
        double largest = 0;
        for (const TermTrend& term : trend.terms) {
            const auto row = double(labels.size());
            const QColor colour = seriesColour(term.rises() ? 0 : 1, isDark(palette));
            QCPGraph* stroke = plot.addGraph();
            stroke->setData({term.earlierShare, term.recentShare}, {row, row});
            stroke->setPen(QPen(colour, 2.5));
            addDots(colour, false)->addData(term.earlierShare, row);
            addDots(colour, true)->addData(term.recentShare, row);
            labels[row] = metrics.elidedText(term.word, Qt::ElideRight, size.width() / 3);
            largest = std::max({largest, term.earlierShare, term.recentShare});
        }
        measureUpTo(plot.xAxis, largest, size.width() - 120, false);
        plot.xAxis->setRangeLower(-0.025 * largest);
        styleAxis(plot.yAxis, false);
        setTicks(plot.yAxis, labels);
        QFont rowFont = font; // smaller, where the rows would overlap
        rowFont.setPixelSize(std::clamp((size.height() - 110) / int(labels.size()) - 1, 6, font.pixelSize()));
        plot.yAxis->setTickLabelFont(rowFont);
        plot.yAxis->setBasePen(Qt::NoPen);
        plot.yAxis->setTickPen(Qt::NoPen);
        plot.yAxis->grid()->setVisible(true);
        plot.yAxis->grid()->setPen(QPen(ink(palette, 0.06F)));
        plot.yAxis->setRange(-0.6, double(labels.size()) - 0.4);
        plot.yAxis->setRangeReversed(true);

        const auto key = [&](size_t colour) {
            QCPGraph* graph = plot.addGraph();
            graph->setPen(QPen(seriesColour(int(colour), isDark(palette)), 2.5));
            return graph;
        };
        addLegend({{addDots(ink(palette, 0.7F), false), earlierPeriod(trend)},
                   {addDots(ink(palette, 0.7F), true), recentPeriod(trend)},
                   {key(0), Tr::tr("Rising")},
                   {key(1), Tr::tr("Falling")}});
    }

    void addLegend(const std::vector<std::pair<QCPAbstractPlottable*, QString>>& entries) const
    {
        constexpr int gap = 14;
        constexpr int iconGap = 7;
        const int icon = trend.isStacked() ? metrics.height() : 20;
        const int room = size.width() - 3 * edge;
        QCPLegend* legend = plot.legend;
        plot.plotLayout()->addElement(1, 0, legend);
        plot.plotLayout()->setRowStretchFactor(1, 0.001);
        legend->setVisible(true);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setFont(font);
        legend->setTextColor(ink(palette, 1));
        legend->setIconSize(icon, metrics.height());
        legend->setIconTextPadding(iconGap - 2);
        legend->setColumnSpacing(gap);
        legend->setRowSpacing(1);

        // Names are cut so far that the legend leaves half of the height to the plot.
        const int mostRows = std::max(1, size.height() / 2 / (metrics.height() + 2));
        const int fewestColumns = (int(entries.size()) + mostRows - 1) / mostRows;
        const int widest = std::min(entries.size() > 4 ? room * 3 / 5 : room, room / fewestColumns);
        std::vector<int> widths;
        for (const auto& [plottable, label] : entries) {
            plottable->setName(metrics.elidedText(label, Qt::ElideRight, widest - icon - iconGap - gap));
            widths.push_back(metrics.size(0, plottable->name()).width() + icon + iconGap + gap);
        }
        const auto widthIn = [&](size_t columns) {
            std::vector<int> needed(columns);
            for (size_t index = 0; index < widths.size(); ++index)
                needed[index % columns] = std::max(needed[index % columns], widths[index]);
            return std::accumulate(needed.begin(), needed.end(), -gap);
        };
        const auto rowsIn = [&](size_t columns) { return (widths.size() + columns - 1) / columns; };
        // It takes the fewest rows that fit, and then the fewest columns that give those rows.
        size_t columns = widths.size();
        while (columns > 1 && (widthIn(columns) > room || rowsIn(columns - 1) == rowsIn(columns)))
            --columns;
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst, false);
        legend->setWrap(int(columns));
        for (const auto& entry : entries)
            entry.first->addToLegend();
        const int side = std::max(0, (room + edge - widthIn(columns)) / 2);
        legend->setMargins({side, 2, side, 4});
    }

    void addNotes() const
    {
        QFont small = font;
        small.setPixelSize(font.pixelSize() - 1);
        for (const QString& note : notesOn(trend)) {
            auto* text = new QCPTextElement(&plot, note, small);
            text->setTextColor(ink(palette, 0.7F));
            text->setMinimumSize(1, 0);
            plot.plotLayout()->addElement(plot.plotLayout()->rowCount(), 0, text);
        }
    }
};

} // namespace

QColor colourOf(const Trend& trend, size_t series, const QPalette& palette)
{
    const Series& one = trend.series[series];
    return one.isRest ? ink(palette, 0.25F) : seriesColour(one.colour.value_or(series), isDark(palette));
}

void drawTrend(QCustomPlot& plot, const Trend& trend, QSize size, const QPalette& palette, const QFont& font)
{
    // In pixels, since points are not the same size on a screen and in a file.
    QFont lettering = font;
    lettering.setPixelSize(std::max(QFontInfo(font).pixelSize(), 6));
    const Drawing drawing{plot, trend, size, palette, lettering};
    drawing.clear();

    plot.axisRect()->setVisible(!trend.empty());
    if (trend.empty())
        return;
    if (trend.options.kind == TrendKind::Terms)
        drawing.drawTerms();
    else
        drawing.drawSeries();
    drawing.addNotes();
}

} // namespace carrel
