#include "ui/trends/chart.h"

#include "models/trends/wording.h"
#include "ui/trends/drawing.h"

#include <qcustomplot.h>

namespace carrel {

TrendChart::TrendChart(QWidget* parent)
    : QWidget(parent), m_trend(std::make_shared<Trend>()), m_plot(new QCustomPlot(this))
{
    setAccessibleName(tr("Plot"));
    setAccessibleDescription(tr("Arrow keys move, Shift extends the years, and Enter narrows the query."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 160);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
}

void TrendChart::setTrend(std::shared_ptr<const Trend> trend)
{
    m_trend = std::move(trend);
    m_anchor = m_cursor = -1;
    m_dragging = false;
    redraw();
}

void TrendChart::redraw()
{
    m_plot->setGeometry(rect());
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    drawTrend(*m_plot, *m_trend, size(), palette(), font());
    QColor tint = palette().color(QPalette::Link);
    tint.setAlpha(40);
    m_band = new QCPItemRect(m_plot);
    m_band->setLayer("grid");
    m_band->setPen(Qt::NoPen);
    m_band->setBrush(tint);
    mark(m_anchor, m_cursor);
    m_plot->replot();
}

bool TrendChart::showsTerms() const
{
    return m_trend->options.kind == TrendKind::Terms;
}

int TrendChart::placeCount() const
{
    return int(showsTerms() ? m_trend->terms.size() : m_trend->publications.size());
}

QPoint TrendChart::pointAt(double x, double y) const
{
    return QPointF(m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)).toPoint();
}

int TrendChart::placeNear(QPoint point) const
{
    const double place = showsTerms() ? m_plot->yAxis->pixelToCoord(point.y())
                                      : m_plot->xAxis->pixelToCoord(point.x()) - m_trend->firstYear;
    return std::clamp(qRound(place), 0, placeCount() - 1);
}

/// The labels of years and terms count as part of the plot.
bool TrendChart::isOnPlot(QPoint point) const
{
    const QRect inner = m_plot->axisRect()->rect();
    const QRect outer = m_plot->axisRect()->outerRect();
    const QRect area = showsTerms() ? QRect(QPoint(outer.left(), inner.top()), inner.bottomRight())
                                    : QRect(inner.topLeft(), QPoint(inner.right(), outer.bottom()));
    return !m_trend->empty() && !inner.isEmpty() && area.contains(point);
}

const Series* TrendChart::legendEntryAt(QPoint point) const
{
    for (int index = 0; index < std::ssize(m_trend->series); ++index)
        if (const QCPAbstractLegendItem* item = m_plot->legend->item(index);
            item && item->outerRect().contains(point) && !m_trend->series[index].term.isEmpty())
            return &m_trend->series[index];
    return nullptr;
}

const Series* TrendChart::seriesAt(QPoint point) const
{
    constexpr int reach = 8;
    const int place = placeNear(point);
    const double value = m_plot->yAxis->pixelToCoord(point.y());
    const Series* nearest = nullptr;
    double distance = reach;
    double below = 0;
    for (const Series& series : m_trend->series) {
        const double height = series.values[place];
        const double away = std::abs(m_plot->yAxis->coordToPixel(height) - point.y());
        const bool isInBar = value >= below && value < below + height;
        if (m_trend->isStacked() ? isInBar : away < distance) {
            nearest = &series;
            distance = away;
        }
        below += height;
    }
    return nearest;
}

QString TrendChart::toolTipAt(int place) const
{
    const auto row = [](const QString& label, const QString& value) {
        return QString(
                   "<tr><td style='white-space:pre'>%1</td><td align=right style='white-space:pre'>   %2</td></tr>")
            .arg(label, value.toHtmlEscaped());
    };
    QString rows;
    if (showsTerms()) {
        const TermTrend& term = m_trend->terms[place];
        const auto share = [&](uint32_t titles, double percent) {
            return tr("%Ln title(s), %1%", nullptr, int(titles)).arg(valueText(*m_trend, percent));
        };
        rows = row("<b>" + term.word.toHtmlEscaped() + "</b>", {}) +
               row(earlierPeriod(*m_trend), share(term.earlier, term.earlierShare)) +
               row(recentPeriod(*m_trend), share(term.recent, term.recentShare));
    } else {
        rows = row(QString("<b>%1</b>").arg(m_trend->firstYear + place),
                   tr("%Ln publication(s)", nullptr, int(m_trend->publications[place])));
        const bool saysNoMore = m_trend->isPlain() && m_trend->options.scale == TrendScale::Count;
        for (size_t index = 0; index < m_trend->series.size() && !saysNoMore; ++index)
            rows += row(QString("<span style='color:%1'>■</span> %2")
                            .arg(colourOf(*m_trend, index, palette()).name(),
                                 m_trend->series[index].label.left(80).toHtmlEscaped()),
                        valueText(*m_trend, m_trend->series[index].values[place]));
    }
    return "<table>" + rows + "</table>";
}

void TrendChart::mark(int anchor, int cursor)
{
    if (!m_band)
        return;
    const int oldAnchor = std::exchange(m_anchor, showsTerms() ? cursor : anchor);
    const int oldCursor = std::exchange(m_cursor, cursor);
    const double low = std::min(m_anchor, m_cursor) - 0.5;
    const double high = std::max(m_anchor, m_cursor) + 0.5;
    const QCPRange x =
        showsTerms() ? m_plot->xAxis->range() : QCPRange(m_trend->firstYear + low, m_trend->firstYear + high);
    const QCPRange y = showsTerms() ? QCPRange(low, high) : m_plot->yAxis->range();
    m_band->topLeft->setCoords(x.lower, y.upper);
    m_band->bottomRight->setCoords(x.upper, y.lower);
    m_band->setVisible(cursor >= 0);
    if (oldAnchor != m_anchor || oldCursor != m_cursor)
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void TrendChart::pickMarked(const Series* series)
{
    if (m_cursor < 0)
        return;
    QToolTip::hideText();
    if (showsTerms()) {
        emit picked({m_trend->terms[m_cursor].term});
        return;
    }
    // The bar of a running total stands for the years up to its own.
    const bool fromStart =
        m_anchor == m_cursor && m_trend->isScaled() && m_trend->options.scale == TrendScale::RunningTotal;
    QStringList terms{yearTerm(m_trend->firstYear + (fromStart ? 0 : std::min(m_anchor, m_cursor)),
                               m_trend->firstYear + std::max(m_anchor, m_cursor))};
    if (series && !series->term.isEmpty())
        terms.prepend(series->term);
    emit picked(terms);
}

bool TrendChart::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        if (isVisible())
            redraw();
        break;
    case QEvent::FocusIn:
        if (m_cursor < 0 && !m_trend->empty() &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason)
            mark(showsTerms() ? 0 : placeCount() - 1, showsTerms() ? 0 : placeCount() - 1);
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        if (!m_dragging)
            mark(-1, -1);
        break;
    default: break;
    }
    return QWidget::event(event);
}

void TrendChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    if (const Series* series = legendEntryAt(event->pos())) {
        emit picked({series->term});
        return;
    }
    m_dragging = isOnPlot(event->pos());
    if (m_dragging)
        mark(placeNear(event->pos()), placeNear(event->pos()));
}

void TrendChart::mouseMoveEvent(QMouseEvent* event)
{
    const bool onPlot = m_dragging || isOnPlot(event->pos());
    const int place = onPlot ? placeNear(event->pos()) : -1;
    mark(m_dragging ? m_anchor : place, place);
    setCursor(onPlot || legendEntryAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       onPlot && !m_dragging ? toolTipAt(place) : QString(), this);
}

void TrendChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_dragging)
        return;
    m_dragging = false;
    mark(m_anchor, placeNear(event->pos()));
    pickMarked(m_anchor == m_cursor ? seriesAt(event->pos()) : nullptr);
}

void TrendChart::keyPressEvent(QKeyEvent* event)
{
    if (m_trend->empty() || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event->ignore();
        return;
    }
    int place = m_cursor;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: place = place < 0 ? placeCount() - 1 : std::max(place - 1, 0); break;
    case Qt::Key_Right:
    case Qt::Key_Down: place = std::min(place + 1, placeCount() - 1); break;
    case Qt::Key_Home: place = 0; break;
    case Qt::Key_End: place = placeCount() - 1; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: pickMarked(nullptr); return;
    case Qt::Key_Escape:
        m_dragging = false;
        mark(-1, -1);
        return;
    default: event->ignore(); return;
    }
    mark((event->modifiers() & Qt::ShiftModifier) && m_anchor >= 0 ? m_anchor : place, place);
    const QPoint point = showsTerms() ? pointAt(0, place) : pointAt(m_trend->firstYear + place, 0);
    QToolTip::showText(mapToGlobal(point), toolTipAt(place), this);
}

} // namespace carrel
