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
      m_cancel(makeButton(makeAction(this, "close", tr("Cancel"), {}, [this] { cancel(); }),
                          Qt::ToolButtonTextBesideIcon)),
      m_resume(makeButton(makeAction(this, "refresh", tr("Resume Opening the Library"), {},
                                     [this] { m_session.state().reload(); }),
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
    m_resume->setObjectName("resume");
    m_resume->setIconSize({14, 14});
    setFixedHeight(m_cancel->sizeHint().height() + 2);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->addWidget(m_message, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_stage, m_bar, m_cancel, m_resume})
        layout->addWidget(part);

    // Work that is done within one tick shows no progress at all.
    m_tick.setInterval(100);
    connect(&m_tick, &QTimer::timeout, this, &TaskBar::showProgress);
    connect(&session.tasks(), &Tasks::started, &m_tick, qOverload<>(&QTimer::start));
    connect(&session.state().loading(), &Job::busyChanged, &m_tick, qOverload<>(&QTimer::start));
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

void TaskBar::cancel()
{
    if (TaskQueue* queue = m_session.tasks().running())
        queue->cancel();
    else
        m_session.state().cancelLoading();
}

void TaskBar::showProgress()
{
    const TaskQueue* queue = m_session.tasks().running();
    const Job& loading = m_session.state().loading();
    Progress::Report report;
    if (queue) {
        report = queue->progress();
        if (report.stage.isEmpty())
            report.stage = queue->title();
    } else if (loading.busy()) {
        report = loading.progress().report(); // which has a stage only while the catalog is rebuilt
    } else {
        m_tick.stop();
    }

    for (QWidget* part : std::initializer_list<QWidget*>{m_stage, m_bar, m_cancel})
        part->setVisible(!report.stage.isEmpty());
    m_resume->setVisible(m_session.state().wasCancelled());
    m_stage->setText(report.stage);
    if (report.total > 0) {
        constexpr qint64 steps = 1'000;
        m_bar->setMaximum(steps);
        m_bar->setValue(int(std::min(steps, report.done * steps / report.total)));
    } else {
        m_bar->setMaximum(0); // which makes the bar move to and fro
    }
}

} // namespace carrel
