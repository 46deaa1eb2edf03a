#include "models/maps/legend.h"

#include "models/base/error.h"
#include "models/maps/labels.h"

#include <QPainter>

#include <algorithm>

namespace carrel::network {
namespace {

constexpr double legendMargin = 8;

double rowHeight(const MapStyle& style)
{
    return 1.35 * style.textSize;
}

double columnWidth(const MapStyle& style)
{
    return (style.printed ? 28 : 17) * style.textSize;
}

int entryCount(const NetworkMap& map, const MapStyle& style)
{
    const int coloured = int(std::ranges::find(map.colours, noColour) - map.colours.begin());
    return style.printed ? std::min(coloured, communityColourCount) : coloured;
}

int columnsIn(double width, const MapStyle& style)
{
    return std::max(1, int(width / (0.85 * columnWidth(style))));
}

void paintYearScale(QPainter& painter, const Scene& scene, const QRectF& legend)
{
    const YearRange years = yearScale(*scene.map.graph);
    const double row = rowHeight(scene.style);
    const QString title = years.last ? Tr::tr("Mean year") : Tr::tr("No paper has a year");
    painter.drawText(QRectF(legend.topLeft(), QSizeF(legend.width(), row)), Qt::AlignVCenter, title);
    if (!years.last)
        return;
    const double left = legend.left() + QFontMetricsF(painter.font()).horizontalAdvance(title) + 2 * row;
    const QRectF bar(left, legend.top() + 0.25 * row, std::min(18 * row, legend.right() - left - row),
                     0.5 * row);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 16; ++stop)
        gradient.setColorAt(stop / 16.0, yearColour(stop / 16.0, scene.style));
    painter.fillRect(bar, gradient);
    const int span = years.last - years.first;
    for (int year = years.first; year <= years.last; year += (span + 4) / 5) {
        const double x = bar.left() + bar.width() * (year - years.first) / span;
        painter.fillRect(QRectF(x - 0.5, bar.bottom(), 1, 3), scene.style.text);
        painter.drawText(QRectF(x - 2 * row, bar.bottom() + 2, 4 * row, row), Qt::AlignCenter,
                         QString::number(year));
    }
}

void paintEntry(QPainter& painter, const Scene& scene, uint32_t index, const QRectF& entry)
{
    const Community& community = scene.map.graph->communities[index];
    const double dot = 0.33 * scene.style.textSize;
    painter.setPen(Qt::NoPen);
    painter.setBrush(scene.colourOfCommunity(index));
    painter.drawEllipse(QPointF(entry.left() + dot, entry.center().y()), dot, dot);

    const QFontMetricsF metrics(painter.font());
    const QString all = QLocale().toString(qsizetype(community.members.size()));
    const QString others = u'+' + QLocale().toString(qsizetype(community.members.size() - 1));
    const QRectF text = entry.adjusted(3.2 * dot, 0, -legendMargin, 0);
    const double room = text.width() - metrics.horizontalAdvance(others) - 6;
    const QString& leader = scene.map.graph->nodes[community.members.front()].label;
    const QString led = community.name + " · " + leader;
    const QString name = leader != community.name && metrics.horizontalAdvance(led) <= room
                             ? led
                             : metrics.elidedText(community.name, Qt::ElideRight, room);
    painter.setPen(scene.style.text);
    painter.drawText(text, Qt::AlignVCenter, name);
    painter.setPen(blend(scene.style.background, scene.style.text, 0.62));
    painter.drawText(text.adjusted(metrics.horizontalAdvance(name) + 6, 0, legendMargin, 0), Qt::AlignVCenter,
                     name == led ? others : all);
}

} // namespace

Arrangement arrange(const NetworkMap& map, const MapStyle& style, const QRectF& area)
{
    const bool byYear = style.colouring == Colouring::Year;
    if (map.places.empty() ||
        (!byYear && (entryCount(map, style) == 0 || area.height() < 28 * style.textSize)))
        return {area, {}};
    const QRectF inner = area.adjusted(legendMargin, legendMargin, -legendMargin, -legendMargin / 2);
    if (!byYear && !style.printed && area.width() > 1.4 * area.height() &&
        area.width() > 4 * columnWidth(style)) {
        const double left = inner.right() - columnWidth(style);
        return {QRectF(area.topLeft(), QPointF(left - legendMargin, area.bottom())),
                QRectF(QPointF(left, inner.top()), inner.bottomRight())};
    }
    const int columns = columnsIn(inner.width(), style);
    const int most =
        std::clamp(int((area.height() - area.width()) / rowHeight(style)), style.printed ? 8 : 3, 8);
    const int rows = byYear ? 2 : std::min((entryCount(map, style) + columns - 1) / columns, most);
    const double top = inner.bottom() - rows * rowHeight(style);
    return {QRectF(area.topLeft(), QPointF(area.right(), top - legendMargin / 2)),
            QRectF(QPointF(inner.left(), top), inner.bottomRight())};
}

double aspectFor(QSizeF size)
{
    const double ratio = size.width() / std::max(1.0, size.height());
    return ratio > 2.2 ? 1.9 : ratio > 1.15 ? landscape : 1;
}

std::vector<QRectF> legendEntries(const NetworkMap& map, const MapStyle& style, const QRectF& legend)
{
    const int rows = style.colouring == Colouring::Year ? 0 : int(legend.height() / rowHeight(style) + 0.01);
    const int columns = columnsIn(legend.width(), style);
    const QSizeF size(legend.width() / columns, rowHeight(style));
    std::vector<QRectF> entries(std::min(entryCount(map, style), rows * columns));
    for (int index = 0; index < std::ssize(entries); ++index) {
        const auto [column, row] = std::div(index, rows);
        entries[index] = {legend.topLeft() + QPointF(column * size.width(), row * size.height()), size};
    }
    return entries;
}

void paintLegend(QPainter& painter, const Scene& scene, const QRectF& legend)
{
    if (legend.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(mapFont(scene.style, 0.85));
    painter.setPen(scene.style.text);
    if (scene.style.colouring == Colouring::Year)
        paintYearScale(painter, scene, legend);
    const std::vector<QRectF> entries = legendEntries(scene.map, scene.style, legend);
    for (uint32_t index = 0; index < entries.size(); ++index)
        paintEntry(painter, scene, index, entries[index]);
    painter.restore();
}

} // namespace carrel::network
