// Everything that one picture of a map depends on. Plain values; any thread.
#pragma once

#include "models/figures/colour.h"
#include "models/maps/map.h"

#include <QFont>
#include <QRectF>

#include <array>

namespace carrel::network {

enum class Colouring { Community, Year };

struct MapStyle {
    QColor background = Qt::white;
    QColor text = Qt::black;
    std::array<QColor, communityColourCount> colours;
    QFont font;
    double textSize = 13; ///< in pixels; the labels' sizes follow it
    Colouring colouring = Colouring::Community;
    /// On paper nothing can be pointed at, so the legend has only what its colours tell apart, and in full.
    bool printed = false;

    bool dark() const { return background.lightness() < text.lightness(); }
};

/// The part of a map that a rectangle of the screen or the page shows.
struct Viewport {
    QRectF area;
    QPointF centre;
    double scale = 1;

    QPointF toScreen(QPointF point) const { return area.center() + (point - centre) * scale; }
    QPointF toMap(QPointF point) const { return centre + (point - area.center()) / scale; }
    /// Nodes grow more slowly than distances, so that zooming in makes room for labels.
    double nodeScale() const;
    bool operator==(const Viewport&) const = default;
};

/// Shows all of `nodes`, or the whole map if there are none.
Viewport fitted(const NetworkMap& map, const QRectF& area, std::span<const NodeIndex> nodes = {});

struct Highlight {
    std::vector<NodeIndex> nodes;    ///< if there are any, the others fade; the first are labelled first
    std::optional<NodeIndex> hub;    ///< only its links are lit, and not all among `nodes`
    std::optional<uint32_t> link;    ///< drawn bold
    std::optional<NodeIndex> marked; ///< ringed, and always labelled
    bool operator==(const Highlight&) const = default;
};

struct Scene {
    NetworkMap map;
    MapStyle style;
    Viewport viewport;
    Highlight highlight;
    QRectF covered; ///< by buttons, so that no label goes there

    QPointF centreOf(NodeIndex node) const { return viewport.toScreen(map.places[node].at); }
    /// A link is a shallow arc: its ends, and between them the control point of a quadratic curve.
    std::array<QPointF, 3> arcOf(const Link& link) const;
    QColor colourOfCommunity(uint32_t community) const;
    std::vector<QColor> nodeColours() const;
};

/// The years at the two ends of the colour scale, which leaves out the few most extreme authors.
YearRange yearScale(const Graph& graph);
/// From the earliest year at 0 to the latest at 1. Its lightness rises steadily, so it needs no colour
/// vision.
QColor yearColour(double position, const MapStyle& style);

} // namespace carrel::network
