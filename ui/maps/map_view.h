// A map under the pointer and the keyboard: pan, zoom, hover, drag and pin. GUI thread.
#pragma once

#include "ui/maps/map_canvas.h"

#include <QTimer>

namespace carrel::network {

class MapView : public MapCanvas {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// These three last until the next map.
    void mark(std::optional<NodeIndex> node);
    void light(std::vector<NodeIndex> nodes);
    /// Marks an author, lights their co-authors, and brings them into view.
    void reveal(NodeIndex node);

signals:
    void activated(carrel::network::Hit hit);
    void menuWanted(carrel::network::Hit hit, QPoint globalPoint);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        Hit hit;
        QPointF last;
        bool dragged = false;
    };

    void hover(Hit hit);
    void showHighlight();
    Highlight starOf(NodeIndex node) const;
    QString describe(Hit hit) const;
    void step(int by);

    Highlight m_lasting;
    Hit m_hovered;
    QTimer m_hoverDelay;
    std::optional<Press> m_press;
};

} // namespace carrel::network
