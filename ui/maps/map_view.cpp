#include "ui/maps/map_view.h"

#include "ui/kit/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStyleOption>
#include <QToolTip>

namespace carrel::network {

constexpr double zoomStep = 1.4;

MapView::MapView(QWidget* parent) : MapCanvas(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Co-author map"));
    m_hoverDelay.setSingleShot(true);
    m_hoverDelay.setInterval(70); // a pointer that only crosses the map does not make it flash
    connect(&m_hoverDelay, &QTimer::timeout, this, &MapView::showHighlight);
    connect(this, &MapCanvas::mapChanged, this, [this] {
        m_lasting = {};
        m_hovered = {};
        m_press.reset();
    });

    auto* buttons = new QVBoxLayout(this);
    buttons->setContentsMargins(8, 2, 4, 4);
    buttons->setSpacing(2);
    for (QAction* action :
         {makeAction(this, "zoom-in", tr("Zoom In"), Qt::Key_Plus, [this] { zoom(zoomStep); }),
          makeAction(this, "zoom-out", tr("Zoom Out"), Qt::Key_Minus, [this] { zoom(1 / zoomStep); }),
          makeAction(this, "fit", tr("Fit to View"), Qt::Key_0, [this] { fit(); })}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        QToolButton* button = makeButton(action);
        button->setAutoRaise(false);
        button->setIconSize({16, 16});
        button->setCursor(Qt::ArrowCursor);
        buttons->addWidget(button, 0, Qt::AlignLeft);
    }
    buttons->addStretch();
}

void MapView::mark(std::optional<NodeIndex> node)
{
    m_lasting.marked = node;
    showHighlight();
}

void MapView::light(std::vector<NodeIndex> nodes)
{
    m_lasting = {.nodes = std::move(nodes), .marked = m_lasting.marked};
    showHighlight();
}

void MapView::reveal(NodeIndex node)
{
    m_lasting = starOf(node);
    m_lasting.marked = node;
    constexpr double legible = 1.8;
    if (scene().viewport.scale < legible)
        zoom(legible / scene().viewport.scale, scene().centreOf(node));
    if (const QRectF area = scene().viewport.area;
        !area.adjusted(12, 12, -12, -12).contains(scene().centreOf(node)))
        pan(area.center() - scene().centreOf(node));
    setAccessibleDescription(describe({Hit::On::Author, node}));
    showHighlight();
}

Highlight MapView::starOf(NodeIndex node) const
{
    Highlight star{.nodes = map().graph->neighbours(node), .hub = node};
    star.nodes.push_back(node);
    return star;
}

void MapView::showHighlight()
{
    Highlight highlight = m_lasting;
    switch (m_hovered.on) {
    case Hit::On::Author: highlight = starOf(m_hovered.index); break;
    case Hit::On::Community: highlight = {map().graph->communities[m_hovered.index].members}; break;
    case Hit::On::Link: highlight.link = m_hovered.index; break;
    case Hit::On::Nothing: break;
    }
    highlight.marked = m_lasting.marked;
    setHighlight(highlight, m_hovered != Hit());
}

void MapView::hover(Hit hit)
{
    if (hit == m_hovered)
        return;
    m_hovered = hit;
    setCursor(hit == Hit() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    QToolTip::hideText();
    if (hit == Hit() && m_press)
        showHighlight();
    else
        m_hoverDelay.start();
}

QString MapView::describe(Hit hit) const
{
    const Graph& graph = *map().graph;
    QStringList lines;
    if (hit.on == Hit::On::Author) {
        const Node& node = graph.nodes[hit.index];
        lines << node.name << tr("%Ln publication(s)", nullptr, int(node.papers.size()))
              << tr("%Ln co-author(s) on the map", nullptr, int(node.degree))
              << tr("Community: %1").arg(graph.communities[node.community].name);
        if (node.meanYear > 0)
            lines << tr("Mean year: %1").arg(qRound(node.meanYear));
    } else if (hit.on == Hit::On::Community) {
        const Community& community = graph.communities[hit.index];
        lines << community.name << tr("%Ln author(s)", nullptr, int(community.members.size()))
              << tr("Click to show their papers");
    } else if (hit.on == Hit::On::Link) {
        const Link& link = graph.links[hit.index];
        lines << tr("%1 and %2").arg(graph.nodes[link.a].name, graph.nodes[link.b].name)
              << tr("Click to show %Ln joint paper(s)", nullptr, int(link.papers));
    }
    return lines.join(u'\n');
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(describe(m_hovered)),
                           this);
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        hover({});
    if (event->type() == QEvent::NativeGesture)
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoom(1 + gesture->value(), gesture->position());
    return MapCanvas::event(event);
}

void MapView::paintEvent(QPaintEvent* event)
{
    MapCanvas::paintEvent(event);
    QStyleOptionFocusRect ring;
    ring.initFrom(this);
    QPainter painter(this);
    if (hasFocus())
        style()->drawPrimitive(QStyle::PE_FrameFocusRect, &ring, &painter, this);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_press = {hit(event->position()), event->position()};
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press) {
        hover(hit(event->position()));
        return;
    }
    const QPointF shift = event->position() - m_press->last;
    if (!m_press->dragged && shift.manhattanLength() < QApplication::startDragDistance())
        return;
    *m_press = {m_press->hit, event->position(), true};
    hover({});
    setCursor(Qt::ClosedHandCursor);
    if (m_press->hit.on != Hit::On::Author) {
        pan(shift);
        return;
    }
    const Place& place = map().places[m_press->hit.index];
    setPlace(m_press->hit.index, {place.at + shift / scene().viewport.scale, place.radius, true});
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_press)
        return;
    const Press press = *std::exchange(m_press, {});
    if (press.dragged)
        unsetCursor();
    else if (press.hit == Hit())
        light({});
    else
        emit activated(press.hit);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    m_hovered = {};
    showHighlight();
    zoom(std::pow(zoomStep, event->angleDelta().y() / 200.0), event->position());
}

void MapView::step(int by)
{
    const int count = int(map().places.size());
    if (count > 0)
        reveal(m_lasting.marked ? (int(*m_lasting.marked) + by + count) % count : 0);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    constexpr double stride = 48;
    hover({});
    switch (event->key()) {
    case Qt::Key_Left: pan({stride, 0}); return;
    case Qt::Key_Right: pan({-stride, 0}); return;
    case Qt::Key_Up: pan({0, stride}); return;
    case Qt::Key_Down: pan({0, -stride}); return;
    case Qt::Key_Equal: zoom(zoomStep); return;
    case Qt::Key_PageDown: step(1); return;
    case Qt::Key_PageUp: step(-1); return;
    case Qt::Key_Escape: light({}); return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_lasting.marked)
            emit activated({Hit::On::Author, *m_lasting.marked});
        return;
    default: MapCanvas::keyPressEvent(event); return;
    }
}

void MapView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Keyboard && m_lasting.marked)
        emit menuWanted({Hit::On::Author, *m_lasting.marked},
                        mapToGlobal(scene().centreOf(*m_lasting.marked).toPoint()));
    else
        emit menuWanted(hit(event->pos()), event->globalPos());
}

} // namespace carrel::network
