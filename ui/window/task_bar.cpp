#include "ui/window/task_bar.h"

#include "ui/kit/parts.h"

#include <QAccessible>
#include <QBoxLayout>

namespace carrel {

TaskBar::TaskBar(Session& session)
    : m_session(session),
      m_message(makeLabel()),
      m_stage(makeLabel({}, QPalette::PlaceholderText)),
      m_bar(new QProgressBar),
      m_cancel(makeButton(makeAction(this, "close", tr("Cancel"), {},
                                     [this] {
                                         if (TaskQueue* queue = running())
                                             queue->cancel();
                                     }),
                          Qt::ToolButtonTextBesideIcon))
{
    m_message->setObjectName("confirmation");
    m_message->setWordWrap(false);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_stage->setWordWrap(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 7);
    m_cancel->setObjectName("cancel");
    m_cancel->setIconSize({14, 14});
    setFixedHeight(m_cancel->sizeHint().height() + 2);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->addWidget(m_message, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_stage, m_bar, m_cancel})
        layout->addWidget(part);

    // Work that is done within one tick shows no progress at all.
    m_tick.setInterval(100);
    connect(&m_tick, &QTimer::timeout, this, &TaskBar::showProgress);
    for (TaskQueue* queue : session.queues())
        connect(queue, &TaskQueue::started, &m_tick, qOverload<>(&QTimer::start));
    connect(&session.loading(), &Job::busyChanged, &m_tick, qOverload<>(&QTimer::start));
    m_tick.start();
    m_fade.setSingleShot(true);
    connect(&m_fade, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&session, &Session::confirmed, this, [this](const QString& message) {
        m_message->setText(message.simplified());
        m_fade.start(10'000);
        QAccessibleEvent alert(m_message, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    });
    showProgress();
}

TaskQueue* TaskBar::running() const
{
    const auto queues = m_session.queues();
    const auto* const found = std::ranges::find_if(queues, &TaskQueue::busy);
    return found == queues.end() ? nullptr : *found;
}

void TaskBar::showProgress()
{
    const TaskQueue* queue = running();
    const bool loading = m_session.loading().busy();
    const Progress::Report report = queue     ? queue->progress()
                                    : loading ? m_session.loading().progress().report()
                                              : Progress::Report();
    m_cancel->setVisible(queue);
    m_stage->setVisible(queue || !report.stage.isEmpty());
    m_bar->setVisible(queue || !report.stage.isEmpty());
    if (!queue && !loading)
        return m_tick.stop();
    m_stage->setText(queue && report.stage.isEmpty() ? queue->title() : report.stage);
    m_bar->setMaximum(report.total > 0 ? 1'000 : 0);
    m_bar->setValue(report.total > 0 ? int(std::min<qint64>(1'000, report.done * 1'000 / report.total)) : 0);
}

} // namespace carrel
