// The plot of a trend, where years, series and terms are picked by pointer or keyboard. GUI thread only.
#pragma once

#include "models/trends/trend.h"

#include <QWidget>

class QCPItemRect;
class QCustomPlot;

namespace carrel {

class TrendChart : public QWidget {
    Q_OBJECT

public:
    explicit TrendChart(QWidget* parent = nullptr);

    void setTrend(std::shared_ptr<const Trend> trend);
    /// The point of a year and a value or, in a plot of terms, of a share and a row.
    QPoint pointAt(double x, double y) const;
    /// The values of a year or a term, as rich text. A place counts either from 0.
    QString toolTipAt(int place) const;

signals:
    /// The query terms that select what was picked.
    void picked(const QStringList& terms);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool showsTerms() const;
    int placeCount() const;
    int placeNear(QPoint point) const;
    bool isOnPlot(QPoint point) const;
    const Series* legendEntryAt(QPoint point) const;
    const Series* seriesAt(QPoint point) const;
    void redraw();
    void mark(int anchor, int cursor);
    void pickMarked(const Series* series);

    std::shared_ptr<const Trend> m_trend;
    QCustomPlot* m_plot;
    QCPItemRect* m_band = nullptr;
    int m_anchor = -1; ///< the marked places run from here to the cursor; -1 for none
    int m_cursor = -1;
    bool m_dragging = false;
};

} // namespace carrel
