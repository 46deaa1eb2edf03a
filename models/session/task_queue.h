// Work that the user asked for, run one piece after another, with none dropped. GUI thread only.
#pragma once

#include "models/base/job.h"

#include <deque>

namespace carrel {

class TaskQueue : public QObject {
    Q_OBJECT

public:
    void add(const QString& title, Task task);
    /// Asks the running task to stop.
    void cancel() { m_job.progress().stop(); }

    /// Runs what is left here and now, for a window that closes: an edit that was asked for is made.
    void finishAll();

    bool busy() const { return !m_tasks.empty(); }
    QString title() const { return busy() ? m_tasks.front().first : QString(); }
    Progress::Report progress() const { return m_job.progress().report(); }

signals:
    void started();
    /// `sequel` is empty if the task failed or was cancelled.
    void finished(const std::function<void()>& sequel);
    void failed(const QString& title, const QString& message);
    void cancelled();

private:
    void startFirst();

    std::deque<std::pair<QString, Task>> m_tasks; ///< the first is running
    Job m_job;
};

} // namespace carrel
