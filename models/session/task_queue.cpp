#include "models/session/task_queue.h"

#include "models/base/error.h"

namespace carrel {

/// With neither of the two, the task was cancelled.
struct TaskQueue::Outcome {
    std::function<void()> sequel;
    QString failure;
};

TaskQueue::~TaskQueue()
{
    m_job.cancel();
    m_job.wait();
}

void TaskQueue::add(const QString& title, const QObject* context, Task task)
{
    m_tasks.push_back({title, context, std::move(task)});
    if (m_tasks.size() == 1)
        startFirst();
}

void TaskQueue::finishAll()
{
    if (!busy())
        return;
    m_job.wait();
    m_job.cancel();
    m_tasks.pop_front();
    for (const Entry& entry : std::exchange(m_tasks, {})) {
        try {
            entry.task({});
        } catch (const std::exception& error) {
            qWarning("%s", error.what()); // there is no window left to show it
        }
    }
}

void TaskQueue::startFirst()
{
    const auto work = [task = std::move(m_tasks.front().task)](const Progress& progress) -> Outcome {
        try {
            return {.sequel = task(progress)};
        } catch (const Cancelled&) {
            return {};
        } catch (const std::exception& error) {
            return {.failure = QString::fromUtf8(error.what())};
        }
    };
    m_job.start(work, [this](const Outcome& outcome) { finishFirst(outcome); });
    emit started();
}

void TaskQueue::finishFirst(const Outcome& outcome)
{
    const Entry entry = std::move(m_tasks.front());
    m_tasks.pop_front();
    if (busy())
        startFirst();
    if (outcome.sequel) {
        emit finished([context = entry.context, sequel = outcome.sequel] {
            if (context)
                sequel();
        });
        return;
    }
    if (outcome.failure.isEmpty())
        emit cancelled();
    else
        emit failed(entry.title, outcome.failure);
    emit finished({});
}

} // namespace carrel
