// The key to a map's colours: its largest communities, or the scale of years. Any thread.
#pragma once

#include "models/maps/scene.h"

class QPainter;

namespace carrel::network {

/// A picture's area, parted between the map and the legend: side by side on a wide screen, else one over the
/// other.
struct Arrangement {
    QRectF map;
    QRectF legend;
};
Arrangement arrange(const NetworkMap& map, const MapStyle& style, const QRectF& area);

/// The shape of map that best fills a picture of this size: one of a few, so that resizing seldom changes it.
double aspectFor(QSizeF size);

/// The entry of each community that has one, in their order.
std::vector<QRectF> legendEntries(const NetworkMap& map, const MapStyle& style, const QRectF& legend);

void paintLegend(QPainter& painter, const Scene& scene, const QRectF& legend);

} // namespace carrel::network
