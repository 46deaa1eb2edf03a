// Shows a scene without ever drawing it on the GUI thread: pictures are made in the background, and until
// the next one is ready the last is shifted and scaled. GUI thread.
#pragma once

#include "models/base/job.h"
#include "models/maps/legend.h"
#include "models/maps/painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace carrel::network {

class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    const NetworkMap& map() const { return m_scene.map; }
    /// Whether the picture is that of the scene as it is now.
    bool settled() const
    {
        return !m_job.busy() && !(m_stale && isVisible()) && m_glide.state() != QAbstractAnimation::Running;
    }

    /// Fits the view to it. Authors of the map before glide to their new places.
    void setMap(const NetworkMap& map);
    void setColouring(Colouring colouring);
    void setPlace(NodeIndex node, const Place& place);

    /// To `nodes`, or to the whole map.
    void fit(std::span<const NodeIndex> nodes = {});
    void pan(QPointF shift);
    void zoom(double factor, std::optional<QPointF> about = {});

    /// What is at a point of the map or the legend.
    Hit hit(QPointF point) const;

signals:
    void mapChanged();

protected:
    /// A passing highlight moves labels under the pointer, so `hit` goes by the picture before it.
    void setHighlight(const Highlight& highlight, bool passing);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Frame {
        Scene scene;
        Painted painted;
        QImage image;
    };

    void rearrange();
    void setViewport(const Viewport& viewport);
    void redraw();

    Scene m_scene;
    QRectF m_legend;
    bool m_fitted = true;
    bool m_passing = false;
    bool m_stale = false;
    Frame m_frame;
    Frame m_targets;
    std::vector<Place> m_origins;
    QVariantAnimation m_glide;
    Job m_job;
};

} // namespace carrel::network
