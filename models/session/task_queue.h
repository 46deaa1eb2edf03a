// Work that the user asked for, run one piece after another, with none dropped. GUI thread only.
#pragma once

#include "models/base/job.h"

#include <QPointer>

#include <deque>

namespace carrel {

class TaskQueue : public QObject {
    Q_OBJECT

public:
    /// Stops the running task and waits for it. Those that have not started never run.
    ~TaskQueue() override;

    /// The task always runs. What it gives to be done afterwards is left undone once `context` is gone.
    void add(const QString& title, const QObject* context, Task task);
    /// Asks the running task to stop.
    void cancel() { m_job.progress().stop(); }

    /// Runs what is left here and now, for a window that closes: an edit that was asked for is made.
    void finishAll();

    bool busy() const { return !m_tasks.empty(); }
    QString title() const { return busy() ? m_tasks.front().title : QString(); }
    Progress::Report progress() const { return m_job.progress().report(); }

signals:
    void started();
    /// `sequel` is empty if the task failed or was cancelled.
    void finished(const std::function<void()>& sequel);
    void failed(const QString& title, const QString& message);
    void cancelled();

private:
    struct Entry {
        QString title;
        QPointer<const QObject> context;
        Task task;
    };
    struct Outcome;

    void startFirst();
    void finishFirst(const Outcome& outcome);

    std::deque<Entry> m_tasks; ///< the first is running
    Job m_job;
};

} // namespace carrel
