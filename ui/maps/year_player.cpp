#include "ui/maps/year_player.h"

#include "ui/kit/icons.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QSlider>
#include <QSpinBox>

namespace carrel::network {

YearPlayer::YearPlayer(QWidget* parent)
    : QWidget(parent),
      m_first(new QSpinBox),
      m_last(new QSpinBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_play(makeAction(this, "play", tr("Play Through the Years"), {}, {}))
{
    m_play->setCheckable(true);
    m_first->setAccessibleName(tr("First year"));
    m_last->setAccessibleName(tr("Last year"));
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setPageStep(1);
    m_first->setKeyboardTracking(false);
    m_last->setKeyboardTracking(false);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1100);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 10, 4);
    row->addWidget(makeButton(m_play));
    row->addWidget(m_slider, 1);
    row->addWidget(m_first);
    row->addWidget(makeLabel("–"));
    row->addWidget(m_last);

    connect(m_play, &QAction::toggled, this, &YearPlayer::play);
    connect(&m_pause, &QTimer::timeout, this, [this] { moveEndTo(m_range.last + 1); });
    connect(m_slider, &QSlider::valueChanged, this, &YearPlayer::moveEndTo);
    connect(m_first, &QSpinBox::valueChanged, this, [this](int year) {
        m_sliding = year > m_span.first;
        setRange({year, std::max(year, m_range.last)});
        emit changed();
    });
    connect(m_last, &QSpinBox::valueChanged, this, [this](int year) {
        setRange({std::min(year, m_range.first), year});
        emit changed();
    });
}

YearRange YearPlayer::range() const
{
    return isHidden() || m_range == m_span ? YearRange() : m_range;
}

void YearPlayer::follow(YearRange span)
{
    setEnabled(span.last > 0);
    if (span != m_span && span.last > 0) {
        const YearRange before = range();
        m_span = span;
        const auto within = [&](int year) { return std::clamp(year, span.first, span.last); };
        setRange(before.last ? YearRange{within(before.first), within(before.last)} : span);
        m_sliding = m_sliding && before.last;
        if (range() != before)
            emit changed();
    }
    if (m_range.last >= span.last)
        m_play->setChecked(false);
    if (m_play->isChecked())
        m_pause.start();
}

void YearPlayer::setRange(YearRange range)
{
    m_range = range;
    const auto set = [&](auto* field, int year) {
        const QSignalBlocker blocker(field);
        field->setRange(m_span.first, m_span.last);
        field->setValue(year);
    };
    set(m_first, range.first);
    set(m_last, range.last);
    set(m_slider, range.last);
}

void YearPlayer::moveEndTo(int year)
{
    int last = std::min(year, m_span.last);
    if (m_sliding) { // the range keeps its length
        const int length = m_range.last - m_range.first;
        last = std::min(std::max(year, m_span.first + length), m_span.last);
        setRange({last - length, last});
    } else {
        setRange({std::min(m_range.first, last), last});
    }
    emit changed();
}

void YearPlayer::play(bool playing)
{
    m_play->setIcon(icon(playing ? "pause" : "play"));
    m_pause.stop();
    if (playing)
        moveEndTo(m_range.last < m_span.last ? m_range.last + 1 : m_span.first);
}

void YearPlayer::hideEvent(QHideEvent*)
{
    m_play->setChecked(false);
}

} // namespace carrel::network
