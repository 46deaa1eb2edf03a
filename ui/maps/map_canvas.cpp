#include "ui/maps/map_canvas.h"

#include "ui/maps/map_style.h"

#include <QEvent>
#include <QPainter>

namespace carrel::network {

MapCanvas::MapCanvas(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 180);
    m_scene.style = mapStyle(palette(), font(), Colouring::Community);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &MapCanvas::redraw);
}

void MapCanvas::setMap(const NetworkMap& map)
{
    if (map.graph == m_scene.map.graph &&
        std::ranges::equal(map.places, m_scene.map.places, {}, &Place::at, &Place::at))
        return;
    m_glide.stop();
    const Scene before = m_scene;
    m_scene.map = map;
    m_scene.highlight = {};
    m_passing = false;
    m_fitted = true;
    m_targets = {};
    rearrange();

    constexpr size_t mostGliding = 1500;
    m_origins = map.places;
    const Predecessors predecessors = predecessorsIn(*before.map.graph, *map.graph);
    size_t known = 0;
    for (NodeIndex node = 0; node < predecessors.size(); ++node) {
        if (predecessors[node]) {
            m_origins[node].at = m_scene.viewport.toMap(before.centreOf(*predecessors[node]));
            ++known;
        }
    }
    // Gliding helps the eye only where most of the authors were on the last map.
    if (2 * known > predecessors.size() && known <= mostGliding)
        m_glide.start();
    redraw();
    emit mapChanged();
}

void MapCanvas::setColouring(Colouring colouring)
{
    m_scene.style = mapStyle(palette(), font(), colouring);
    rearrange();
    redraw();
}

void MapCanvas::setPlace(NodeIndex node, const Place& place)
{
    m_scene.map.places[node] = place;
    redraw();
}

void MapCanvas::setHighlight(const Highlight& highlight, bool passing)
{
    if (highlight == m_scene.highlight && passing == m_passing)
        return;
    m_scene.highlight = highlight;
    m_passing = passing;
    redraw();
}

void MapCanvas::rearrange()
{
    const Arrangement parts = arrange(m_scene.map, m_scene.style, rect());
    m_legend = parts.legend;
    m_scene.covered = childrenRect();
    m_scene.viewport.area = parts.map.toRect();
    if (m_fitted)
        m_scene.viewport = fitted(m_scene.map, m_scene.viewport.area);
}

void MapCanvas::setViewport(const Viewport& viewport)
{
    m_scene.viewport = viewport;
    m_fitted = false;
    redraw();
}

void MapCanvas::fit(std::span<const NodeIndex> nodes)
{
    const QRectF area = m_scene.viewport.area;
    const double room = nodes.empty() ? 0 : area.width() / 8;
    Viewport viewport = fitted(m_scene.map, area.adjusted(room, room / 3, -room, -room / 3), nodes);
    viewport.area = area;
    setViewport(viewport);
    m_fitted = nodes.empty();
}

void MapCanvas::pan(QPointF shift)
{
    const Viewport& now = m_scene.viewport;
    setViewport({now.area, now.centre - shift / now.scale, now.scale});
}

void MapCanvas::zoom(double factor, std::optional<QPointF> about)
{
    constexpr double closest = 80;
    const Viewport& now = m_scene.viewport;
    const QPointF anchor = about.value_or(now.area.center());
    const double scale = std::clamp(now.scale * factor, fitted(m_scene.map, now.area).scale / 2, closest);
    setViewport({now.area, now.toMap(anchor) - (anchor - now.area.center()) / scale, scale});
}

Hit MapCanvas::hit(QPointF point) const
{
    const std::vector<QRectF> entries = legendEntries(m_scene.map, m_scene.style, m_legend);
    for (uint32_t index = 0; index < entries.size(); ++index)
        if (entries[index].contains(point))
            return {Hit::On::Community, index};
    if (!m_scene.viewport.area.contains(point) || m_targets.scene.map.graph != m_scene.map.graph)
        return {};
    return hitAt(m_targets.scene, m_targets.painted,
                 m_targets.scene.viewport.toScreen(m_scene.viewport.toMap(point)));
}

void MapCanvas::redraw()
{
    update();
    m_stale = m_job.busy() || !isVisible();
    if (m_stale)
        return;
    Scene scene = m_scene;
    if (m_glide.state() == QAbstractAnimation::Running)
        for (size_t node = 0; node < m_origins.size(); ++node)
            scene.map.places[node].at +=
                (1 - m_glide.currentValue().toDouble()) * (m_origins[node].at - scene.map.places[node].at);
    m_job.start(
        [scene = std::move(scene), ratio = devicePixelRatio()](const Progress&) {
            QImage image((scene.viewport.area.size() * ratio).toSize().expandedTo({1, 1}),
                         QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(scene.style.background);
            QPainter painter(&image);
            Painted painted = paintMap(painter, scene);
            painter.end();
            return Frame{scene, std::move(painted), std::move(image)};
        },
        [this, passing = m_passing](Frame frame) {
            if (!passing)
                m_targets = {frame.scene, frame.painted};
            m_frame = std::move(frame);
            if (m_stale)
                redraw();
            else
                update();
        });
}

void MapCanvas::paintEvent(QPaintEvent*)
{
    if (!m_job.busy() && (m_stale || m_frame.image.devicePixelRatio() != devicePixelRatio()))
        redraw();
    QPainter painter(this);
    painter.fillRect(rect(), m_scene.style.background);
    paintLegend(painter, m_scene, m_legend);
    painter.setClipRect(m_scene.viewport.area);
    const Viewport& then = m_frame.scene.viewport;
    const Viewport& now = m_scene.viewport;
    if (then == now || m_frame.scene.map.graph != m_scene.map.graph)
        painter.drawImage(0, 0, m_frame.image);
    else
        painter.drawImage(QRectF(now.toScreen(then.toMap(then.area.topLeft())),
                                 then.area.size() * (now.scale / then.scale)),
                          m_frame.image);
}

void MapCanvas::resizeEvent(QResizeEvent*)
{
    rearrange();
    redraw();
}

void MapCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        setColouring(m_scene.style.colouring);
}

} // namespace carrel::network
