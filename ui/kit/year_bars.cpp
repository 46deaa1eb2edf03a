#include "ui/kit/year_bars.h"

#include "models/base/text.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace carrel {

YearBars::YearBars(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Publications per year"));
}

QSize YearBars::sizeHint() const
{
    return {120, 40 + fontMetrics().height()};
}

qreal YearBars::pitch() const
{
    return std::min(44.0, qreal(width()) / qreal(std::max<size_t>(m_counts.size(), 1)));
}

int YearBars::barAt(qreal x) const
{
    return std::min(int(std::max(0.0, x) / pitch()), int(m_counts.size()) - 1);
}

QString YearBars::caption() const
{
    const auto [first, last] = std::minmax(m_anchor, m_cursor);
    const int count = int(std::reduce(m_counts.begin() + first, m_counts.begin() + last + 1));

    return periodText(m_firstYear + first, m_firstYear + last) + "  ·  " +
           tr("%Ln publication(s)", nullptr, count);
}

void YearBars::paintEvent(QPaintEvent* /*event*/)
{
    if (m_counts.empty())
        return;
    QPainter painter(this);
    painter.setFont(scaled(font(), 0.85));
    const int base = height() - painter.fontMetrics().height() - 2;
    const double tallest = std::ranges::max(m_counts);
    const QColor strong = palette().color(QPalette::Link);
    const QColor soft = blend(palette().color(backgroundRole()), strong, 0.5);
    for (int bar = 0; bar < std::ssize(m_counts); ++bar) {
        const int rise = m_counts[bar] == 0 ? 0 : std::max(1, qRound((base - 1) * m_counts[bar] / tallest));
        const int left = qRound(bar * pitch());
        const bool marked = bar >= std::min(m_anchor, m_cursor) && bar <= std::max(m_anchor, m_cursor);
        painter.fillRect(left, base - rise, std::max(1, qRound((bar + 1) * pitch()) - left - 1), rise,
                         marked ? strong : soft);
    }
    const int span = qRound(qreal(m_counts.size()) * pitch());
    painter.fillRect(0, base, width(), 1, hasFocus() ? strong : palette().color(QPalette::Mid));
    painter.setPen(palette().color(m_cursor < 0 ? QPalette::PlaceholderText : QPalette::Text));
    if (m_cursor >= 0) {
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, caption());
        return;
    }
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, QString::number(m_firstYear));
    if (m_counts.size() > 1)
        painter.drawText(QRect(0, 0, span, height()), Qt::AlignBottom | Qt::AlignRight,
                         QString::number(m_firstYear + m_counts.size() - 1));
}

void YearBars::moveCursor(int bar, bool extend)
{
    m_cursor = bar;
    m_anchor = extend && m_anchor >= 0 ? m_anchor : bar;
    setAccessibleDescription(bar < 0 ? QString() : caption());
    update();
}

void YearBars::pick()
{
    if (m_cursor >= 0)
        emit picked(m_firstYear + std::min(m_anchor, m_cursor), m_firstYear + std::max(m_anchor, m_cursor));
}

void YearBars::mousePressEvent(QMouseEvent* event)
{
    moveCursor(barAt(event->position().x()), false);
}

void YearBars::mouseMoveEvent(QMouseEvent* event)
{
    moveCursor(barAt(event->position().x()), event->buttons().testFlag(Qt::LeftButton));
}

void YearBars::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        pick();
}

void YearBars::leaveEvent(QEvent* /*event*/)
{
    moveCursor(-1, false);
}

void YearBars::focusInEvent(QFocusEvent* /*event*/)
{
    moveCursor(int(m_counts.size()) - 1, false);
}

void YearBars::focusOutEvent(QFocusEvent* /*event*/)
{
    moveCursor(-1, false);
}

void YearBars::keyPressEvent(QKeyEvent* event)
{
    const int last = int(m_counts.size()) - 1;
    const int step = event->key() == Qt::Key_Right ? 1 : -1;
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)
        moveCursor(m_cursor < 0 ? last : std::clamp(m_cursor + step, 0, last),
                   event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        pick();
    else
        QWidget::keyPressEvent(event);
}

} // namespace carrel
