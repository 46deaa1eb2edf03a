#include "models/maps/labels.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace carrel::network {
namespace {

/// A coarse raster of the picture that holds the highest value marked on each cell.
class Raster {
public:
    explicit Raster(const QRectF& area)
        : m_area(area),
          m_columns(int(area.width() / cell) + 1),
          m_rows(int(area.height() / cell) + 1),
          m_cells(size_t(m_columns) * m_rows)
    {
    }

    void mark(const QRectF& box, float value)
    {
        visit(box, [&](size_t index) { m_cells[index] = std::max(m_cells[index], value); });
    }

    double sum(const QRectF& box) const
    {
        double total = 0;
        visit(box, [&](size_t index) { total += m_cells[index]; });
        return total * cell * cell;
    }

private:
    static constexpr double cell = 2;

    template <class Visit>
    void visit(QRectF box, Visit each) const
    {
        box = box.intersected(m_area);
        if (box.isEmpty())
            return;
        box.translate(-m_area.topLeft());
        for (int row = int(box.top() / cell); row <= std::min(m_rows - 1, int(box.bottom() / cell)); ++row)
            for (int column = int(box.left() / cell);
                 column <= std::min(m_columns - 1, int(box.right() / cell)); ++column)
                each(size_t(row) * m_columns + column);
    }

    QRectF m_area;
    int m_columns;
    int m_rows;
    std::vector<float> m_cells;
};

QRectF around(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

class Placer {
public:
    explicit Placer(const Scene& scene)
        : m_scene(scene),
          m_graph(*scene.map.graph),
          m_nodeScale(scene.viewport.nodeScale()),
          m_ink(scene.viewport.area),
          m_taken(scene.viewport.area)
    {
        m_taken.mark(scene.covered, 1);
    }

    std::vector<Label> labels;

    /// Labels prefer not to cover it, the more so the larger it is.
    void avoid(NodeIndex node)
    {
        const bool leader = m_graph.communities[m_graph.nodes[node].community].members.front() == node;
        m_ink.mark(coreOf(node), float(std::pow(m_scene.map.places[node].radius, 2) * (leader ? 3 : 1)));
    }

    /// Over or under the community, if that is large enough in the picture to carry a name.
    void nameCommunity(uint32_t index)
    {
        const Community& community = m_graph.communities[index];
        QRectF bounds;
        for (const NodeIndex node : community.members)
            if (!m_scene.map.places[node].pinned && m_scene.viewport.area.contains(m_scene.centreOf(node)))
                bounds |= coreOf(node);
        const double extent =
            m_scene.viewport.scale * 4.5 * std::sqrt(community.members.size()) / m_scene.style.textSize;
        if (bounds.isEmpty() || (extent < 5 && index >= 4))
            return;
        const QFont font = mapFont(m_scene.style, extent > 9 ? 0.95 : 0.85, QFont::DemiBold);
        const QFontMetricsF metrics(font);
        QString text = community.name;
        if (metrics.horizontalAdvance(text) > 1.35 * bounds.width())
            text = text.section(u',', 0, 0);
        const QSizeF size(metrics.horizontalAdvance(text) + 12, metrics.height() + 1);
        std::vector<QRectF> boxes;
        for (const double down : {0.0, 0.06, 0.12, 0.2, 0.3, 1.0, 0.9, 0.8}) {
            QRectF box = around({bounds.center().x(),
                                 bounds.top() + down * bounds.height() + (down - 0.5) * size.height() * 1.2},
                                size);
            box.moveTop(std::max(m_room.top(), std::min(box.top(), m_room.bottom() - size.height() - 0.01)));
            boxes.push_back(nudgedIn(box));
        }
        place({Label::Of::Community, index, text, font}, boxes, HUGE_VAL);
    }

    /// Beside the node. Unless `insist`, only where it is clear which node is meant and it hides little.
    void nameAuthor(NodeIndex node, bool insist)
    {
        const QPointF centre = m_scene.centreOf(node);
        const double radius = m_scene.map.places[node].radius;
        if (!insist && radius * m_nodeScale < 1.4) // a speck
            return;
        const bool stressed = node == m_scene.highlight.hub || node == m_scene.highlight.marked;
        if (!m_scene.viewport.area.contains(centre) || m_taken.sum(around(centre, {2, 2})) > 0 ||
            !m_named.insert(node).second || m_named.size() > mostTried)
            return;
        const double textSize = std::clamp(0.66 + 0.022 * radius * m_nodeScale, 0.77, 1.1);
        const QFont font = mapFont(m_scene.style, stressed ? std::max(textSize, 0.95) : textSize,
                                   stressed ? QFont::Bold : QFont::Normal);
        const QFontMetricsF metrics(font);
        const QString text =
            metrics.elidedText(m_graph.nodes[node].label, Qt::ElideRight, 18 * font.pixelSize());
        const QSizeF size(metrics.horizontalAdvance(text), 1.1 * font.pixelSize());
        const double reach = radius * m_nodeScale + (node == m_scene.highlight.marked ? 4 : 1);
        const QPointF down(0, reach + size.height() / 2);
        const QPointF right(reach + 1.5 + size.width() / 2, 0);
        const QPointF aslant = (right - QPointF(0.4 * reach, 0)) + 0.7 * down;
        const QPointF across(aslant.x(), -aslant.y());
        const std::array boxes{nudgedIn(around(centre + down, size)), nudgedIn(around(centre - down, size)),
                               around(centre + right, size),          around(centre - right, size),
                               around(centre + aslant, size),         around(centre - aslant, size),
                               around(centre + across, size),         around(centre - across, size)};
        const double tolerated = insist ? HUGE_VAL : 0.13 * radius * radius * size.width() * size.height();
        if (place({Label::Of::Author, node, text, font}, boxes, tolerated))
            m_taken.mark(coreOf(node), 1);
    }

private:
    static constexpr size_t mostTried = 1200;

    QRectF coreOf(NodeIndex node) const
    {
        const double side = 1.6 * m_scene.map.places[node].radius * m_nodeScale;
        return around(m_scene.centreOf(node), {side, side});
    }

    QRectF nudgedIn(QRectF box) const
    {
        box.moveLeft(std::max(m_room.left(), std::min(box.left(), m_room.right() - box.width() - 0.01)));
        return box;
    }

    /// In the free box that hides least, where earlier boxes are preferred.
    bool place(Label label, std::span<const QRectF> boxes, double tolerated)
    {
        double least = tolerated;
        double handicap = 0;
        for (const QRectF& box : boxes) {
            handicap += 0.012 * box.width() * box.height();
            if (!m_room.contains(box) || m_taken.sum(box) > 0)
                continue;
            if (const double cost = m_ink.sum(box) + handicap; cost < least) {
                least = cost;
                label.box = box;
            }
        }
        if (label.box.isEmpty())
            return false;
        m_taken.mark(label.box.adjusted(-5, -1, 5, 1), 1);
        labels.push_back(std::move(label));
        return true;
    }

    const Scene& m_scene;
    const Graph& m_graph;
    double m_nodeScale;
    QRectF m_room = m_scene.viewport.area.adjusted(3, 1, -3, -1);
    Raster m_ink;
    Raster m_taken;
    std::set<NodeIndex> m_named;
};

} // namespace

std::vector<Label> placeLabels(const Scene& scene)
{
    const Graph& graph = *scene.map.graph;
    const Highlight& highlight = scene.highlight;
    const QRectF area = scene.viewport.area;
    const bool everyone = highlight.nodes.empty();
    std::vector<NodeIndex> nodes = highlight.nodes;
    if (everyone) {
        nodes.resize(graph.nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
    }
    Placer placer(scene);
    for (const NodeIndex node : nodes)
        placer.avoid(node);
    for (const auto node : {highlight.hub, highlight.marked})
        if (node && std::ranges::count(nodes, *node) > 0)
            placer.nameAuthor(*node, true);

    const size_t foremost = std::min(nodes.size(), size_t(area.width() * area.height() / 12'000));
    for (size_t rank = 0; rank < foremost / 4; ++rank)
        placer.nameAuthor(nodes[rank], true);

    std::vector<uint32_t> named;
    for (uint32_t index = 0; index < graph.communities.size() && scene.map.colours[index] != noColour;
         ++index)
        if (everyone || nodes == graph.communities[index].members)
            named.push_back(index);
    for (const uint32_t index : named)
        placer.nameCommunity(index);
    for (size_t rank = 0; rank < foremost; ++rank)
        placer.nameAuthor(nodes[rank], true);
    for (const uint32_t index : named)
        placer.nameAuthor(graph.communities[index].members.front(), index < 8);
    for (const NodeIndex node : nodes)
        placer.nameAuthor(node, nodes.size() < 40);
    return std::move(placer.labels);
}

QFont mapFont(const MapStyle& style, double size, QFont::Weight weight)
{
    QFont font = style.font;
    font.setPixelSize(qRound(style.textSize * size));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting); // the same widths on every device
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace carrel::network
