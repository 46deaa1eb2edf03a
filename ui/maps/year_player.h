// A range of years that can be played through time. GUI thread.
#pragma once

#include "models/maps/graph.h"

#include <QTimer>
#include <QWidget>

class QSlider;
class QSpinBox;

namespace carrel::network {

class YearPlayer : public QWidget {
    Q_OBJECT

public:
    explicit YearPlayer(QWidget* parent = nullptr);

    /// No range while it is hidden or covers every year.
    YearRange range() const;
    /// Tells it that a map has arrived, and the years of that map's selection. Play waits for this.
    void follow(YearRange span);

signals:
    void changed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setRange(YearRange range);
    void moveEndTo(int year);
    void play(bool playing);

    YearRange m_span;
    YearRange m_range;
    QSpinBox* m_first;
    QSpinBox* m_last;
    QSlider* m_slider;
    QAction* m_play;
    QTimer m_pause;
    bool m_sliding = false; ///< the range keeps its length as its end moves, or else it grows
};

} // namespace carrel::network
