#include "models/maps/painter.h"

#include <QPainter>
#include <QPainterPath>
#include <QStaticText>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carrel::network {
namespace {

/// Wider lines take many times as long to draw, so only the strongest links get them.
constexpr size_t maxWideLinks = 250;

QPointF pointOn(const std::array<QPointF, 3>& arc, double t)
{
    return (1 - t) * (1 - t) * arc[0] + 2 * t * (1 - t) * arc[1] + t * t * arc[2];
}

/// A rounded convex outline of the members that have not been dragged away.
QPainterPath outlineOf(const Scene& scene, const Community& community)
{
    constexpr int sides = 20;
    const double turn = 2 * std::numbers::pi / sides;
    const double nodeScale = scene.viewport.nodeScale();
    const double margin = 1.1 * scene.viewport.scale + 2;
    std::array<QPointF, sides> normals;
    std::array<double, sides> reach{};
    for (int side = 0; side < sides; ++side) {
        normals[side] = {std::cos(side * turn), std::sin(side * turn)};
        reach[side] = -HUGE_VAL;
        for (const NodeIndex node : community.members)
            if (const Place& place = scene.map.places[node]; !place.pinned)
                reach[side] = std::max(reach[side], QPointF::dotProduct(scene.centreOf(node), normals[side]) +
                                                        place.radius * nodeScale + margin);
    }
    if (std::isinf(reach[0]))
        return {};
    const auto corner = [&](int side) {
        const QPointF normal = normals[side % sides];
        const double here = reach[side % sides];
        const double along = (reach[(side + 1) % sides] - here * std::cos(turn)) / std::sin(turn);
        return here * normal + along * QPointF(-normal.y(), normal.x());
    };
    QPainterPath outline((corner(0) + corner(1)) / 2);
    for (int side = 1; side <= sides; ++side)
        outline.quadTo(corner(side), (corner(side) + corner(side + 1)) / 2);
    return outline;
}

class MapPainter {
public:
    MapPainter(QPainter& painter, const Scene& scene)
        : m_painter(painter),
          m_scene(scene),
          m_graph(*scene.map.graph),
          m_style(scene.style),
          m_colours(scene.nodeColours()),
          m_nodeScale(scene.viewport.nodeScale()),
          m_raster(painter.device()->devType() == QInternal::Image),
          m_hairline(m_raster ? std::max(0.5, 1 / painter.device()->devicePixelRatio()) : 0.5)
    {
    }

    void drawCommunities()
    {
        for (uint32_t index = 0; index < m_graph.communities.size() && m_scene.map.colours[index] != noColour;
             ++index)
            m_painter.fillPath(outlineOf(m_scene, m_graph.communities[index]),
                               translucent(m_scene.colourOfCommunity(index), m_style.dark() ? 0.12 : 0.11));
    }

    template <class Wanted>
    std::vector<uint32_t> linksInView(Wanted wanted) const
    {
        const QRectF area = m_scene.viewport.area;
        std::vector<bool> inView(m_graph.nodes.size());
        for (NodeIndex node = 0; node < inView.size(); ++node)
            inView[node] = area.contains(m_scene.centreOf(node));
        std::vector<uint32_t> links;
        std::vector<uint32_t> leaving;
        for (uint32_t index = 0; index < m_graph.links.size() && links.size() < maxDrawnLinks; ++index) {
            const Link& link = m_graph.links[index];
            if (wanted(link) && inView[link.a] && inView[link.b])
                links.push_back(index);
            else if (wanted(link) && leaving.size() < maxDrawnLinks / 10 &&
                     QRectF(m_scene.centreOf(link.a), m_scene.centreOf(link.b))
                         .adjusted(0, 0, 0.1, 0.1)
                         .intersects(area) &&
                     (inView[link.a] || inView[link.b] || m_graph.links.size() < maxDrawnLinks / 10))
                leaving.push_back(index);
        }
        links.insert(links.end(), leaving.begin(), leaving.end());
        std::ranges::sort(links);
        // A large map ends where more lines would only fill the picture.
        double room = m_graph.links.size() > maxDrawnLinks ? 0.5 * area.width() * area.height() : HUGE_VAL;
        size_t count = 0;
        while (count < std::min(links.size(), maxDrawnLinks) && room > 0)
            room -= lengthOf(links[count++]);
        links.resize(count);
        return links;
    }

    /// Those between communities lie under the others, and are greyer.
    void drawLinks(std::vector<uint32_t> links, bool lit)
    {
        const auto between = std::ranges::stable_partition(links, [&](uint32_t index) {
            const Link& link = m_graph.links[index];
            return m_graph.nodes[link.a].community == m_graph.nodes[link.b].community;
        });
        drawLayer(between, false, lit);
        drawLayer({links.begin(), between.begin()}, true, lit);
    }

    /// The more ink the links would take, the fainter each is.
    void drawLayer(std::span<const uint32_t> links, bool within, bool lit)
    {
        if (links.empty())
            return;
        const QRectF area = m_scene.viewport.area;
        double length = 0;
        for (const uint32_t index : links)
            length += lengthOf(index);
        const double opacity = std::clamp((lit      ? 0.25
                                           : within ? 0.11
                                                    : 0.07) /
                                              std::sqrt(length / (area.width() * area.height())),
                                          0.04,
                                          lit      ? 0.8
                                          : within ? 0.55
                                                   : 0.35);
        const double typical = m_graph.links[m_graph.links.size() / 2].weight;
        for (size_t rank = links.size(); rank-- > 0;) {
            const Link& link = m_graph.links[links[rank]];
            const double strength = std::clamp(std::sqrt(link.weight / typical), 0.6, 4.0);
            const double wanted =
                std::clamp(0.15 * m_nodeScale, lit ? 1.0 : 0.8, 1.1) * strength + (lit && links.size() < 8);
            const double width = rank < maxWideLinks && wanted > 1 && (within || lit || m_nodeScale > 1.5)
                                     ? wanted
                                     : m_hairline;
            const QColor colour = blend(m_colours[link.a], m_colours[link.b], 0.5);
            drawLink(
                link,
                translucent(within ? colour : blend(colour, m_style.dark() ? Qt::lightGray : Qt::gray, 0.55),
                            opacity * std::min(wanted / width, 2.0)),
                width);
        }
    }

    void drawLink(const Link& link, const QColor& colour, double width)
    {
        const auto arc = m_scene.arcOf(link);
        QPainterPath path(arc[0]);
        path.quadTo(arc[1], arc[2]);
        m_painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    }

    /// A named node gets a rim, which tells it from its neighbours under the same label.
    void drawNode(NodeIndex node, bool named)
    {
        const QPointF centre = m_scene.centreOf(node);
        const double radius = std::max(m_scene.map.places[node].radius * m_nodeScale, named ? 2.2 : 0.6);
        if (!m_scene.viewport.area.adjusted(-radius, -radius, radius, radius).contains(centre))
            return;
        const auto disc = [&](double size, const QColor& colour) {
            m_painter.setBrush(colour);
            m_painter.drawEllipse(centre, size, size);
        };
        m_painter.setPen(Qt::NoPen);
        if (node == m_scene.highlight.marked)
            disc(radius + 3.5, m_style.text);
        if (radius > 2.1 || node == m_scene.highlight.marked)
            disc(radius + (node == m_scene.highlight.marked ? 2 : 0.8), m_style.background);
        if (named)
            disc(radius, blend(m_colours[node], m_style.text, 0.5));
        disc(named ? radius - 0.9 : radius, m_colours[node]);
        if (m_scene.map.places[node].pinned)
            disc(std::max(1.2, radius / 3), m_style.background);
    }

    void drawLabel(const Label& label)
    {
        const QFontMetricsF metrics(label.font);
        const QPointF baseline(label.box.center().x() - metrics.horizontalAdvance(label.text) / 2,
                               label.box.center().y() + metrics.capHeight() / 2 - 0.5);
        m_painter.setFont(label.font);
        QColor ink = m_style.text;
        if (label.of == Label::Of::Community) {
            const QColor colour = m_scene.colourOfCommunity(label.index);
            m_painter.setPen(QPen(translucent(colour, 0.75), 1));
            m_painter.setBrush(translucent(blend(m_style.background, colour, 0.16), 0.95));
            m_painter.drawRoundedRect(label.box, label.box.height() / 2, label.box.height() / 2);
            ink = blend(colour, m_style.text, 0.62);
        } else {
            drawHalo(baseline, label);
        }
        m_painter.setPen(ink);
        m_painter.drawText(baseline, label.text);
    }

private:
    double lengthOf(uint32_t index) const
    {
        const Link& link = m_graph.links[index];
        return std::min(m_scene.viewport.area.width(),
                        QLineF(m_scene.centreOf(link.a), m_scene.centreOf(link.b)).length());
    }

    /// Copies of the text all round it. In a vector file they would be found as text, so that gets a patch.
    void drawHalo(QPointF baseline, const Label& label)
    {
        if (!m_raster) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(translucent(m_style.background, 0.6));
            return m_painter.drawRoundedRect(label.box.adjusted(-1, 0, 1, 0), 4, 4);
        }
        QStaticText text(label.text);
        text.setTextFormat(Qt::PlainText);
        const QPointF corner = baseline - QPointF(0, QFontMetricsF(label.font).ascent());
        m_painter.setPen(translucent(m_style.background, 0.8));
        for (const QPointF shift :
             {QPointF(-1.3, 0), {1.3, 0}, {0, -1.3}, {0, 1.3}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            m_painter.drawStaticText(corner + shift, text);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Graph& m_graph;
    const MapStyle& m_style;
    std::vector<QColor> m_colours;
    double m_nodeScale;
    bool m_raster;
    double m_hairline;
};

double distanceToArc(const std::array<QPointF, 3>& arc, QPointF point)
{
    // The arc is symmetrical, so its parameter follows the distance along the chord.
    const QPointF chord = arc[2] - arc[0];
    const double t = QPointF::dotProduct(point - arc[0], chord) / (QPointF::dotProduct(chord, chord) + 1e-9);
    return QLineF(pointOn(arc, std::clamp(t, 0.0, 1.0)), point).length();
}

} // namespace

Painted paintMap(QPainter& painter, const Scene& scene)
{
    const Graph& graph = *scene.map.graph;
    const Highlight& highlight = scene.highlight;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(scene.viewport.area, scene.style.background);
    MapPainter map(painter, scene);
    Painted painted{map.linksInView([](const Link&) { return true; }), placeLabels(scene)};
    std::vector<bool> named(graph.nodes.size());
    for (const Label& label : painted.labels)
        if (label.of == Label::Of::Author)
            named[label.index] = true;

    map.drawCommunities();
    map.drawLinks(painted.links, false);
    if (highlight.link)
        map.drawLink(graph.links[*highlight.link], scene.style.text, 2.2);
    for (auto node = NodeIndex(graph.nodes.size()); node-- > 0;)
        map.drawNode(node, named[node]);
    if (!highlight.nodes.empty()) {
        painter.fillRect(scene.viewport.area, translucent(scene.style.background, 0.74));
        std::vector<bool> lit(graph.nodes.size());
        for (const NodeIndex node : highlight.nodes)
            lit[node] = true;
        map.drawLinks(map.linksInView([&](const Link& link) {
            return highlight.hub ? link.a == highlight.hub || link.b == highlight.hub
                                 : lit[link.a] && lit[link.b];
        }),
                      true);
        for (const NodeIndex node : highlight.nodes)
            map.drawNode(node, named[node]);
    }
    for (const Label& label : painted.labels)
        map.drawLabel(label);
    painter.restore();
    return painted;
}

Hit hitAt(const Scene& scene, const Painted& painted, QPointF point)
{
    Hit hit;
    double nearest = 3;
    const auto consider = [&](Hit::On on, uint32_t index, double distance) {
        if (distance < nearest) {
            nearest = distance;
            hit = {on, index};
        }
    };
    const double nodeScale = scene.viewport.nodeScale();
    for (NodeIndex node = 0; node < scene.map.places.size(); ++node)
        consider(Hit::On::Author, node,
                 QLineF(scene.centreOf(node), point).length() - scene.map.places[node].radius * nodeScale);
    for (const Label& label : painted.labels)
        if (label.box.contains(point) && (label.of == Label::Of::Community || nearest > 0))
            return {label.of == Label::Of::Author ? Hit::On::Author : Hit::On::Community, label.index};
    if (hit.on == Hit::On::Nothing)
        for (const uint32_t link : painted.links)
            consider(Hit::On::Link, link, distanceToArc(scene.arcOf(scene.map.graph->links[link]), point));
    return hit;
}

} // namespace carrel::network
