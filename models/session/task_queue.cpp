#include "models/session/task_queue.h"

#include "models/base/error.h"

namespace carrel {

void TaskQueue::add(const QString& title, Task task)
{
    m_tasks.emplace_back(title, std::move(task));
    if (m_tasks.size() == 1)
        startFirst();
}

void TaskQueue::finishAll()
{
    m_job.wait();
    for (size_t index = 1; index < m_tasks.size(); ++index) {
        try {
            m_tasks[index].second({});
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
    }
    m_job.cancel();
    m_tasks.clear();
}

void TaskQueue::startFirst()
{
    struct Outcome {
        std::function<void()> sequel;
        QString failure;
    };
    const auto work = [task = std::move(m_tasks.front().second)](const Progress& progress) -> Outcome {
        try {
            return {task(progress)};
        } catch (const Cancelled&) {
            return {};
        } catch (const std::exception& error) {
            return {{}, QString::fromUtf8(error.what())};
        }
    };
    m_job.start(work, [this](const Outcome& outcome) {
        const QString done = title();
        m_tasks.pop_front();
        if (busy())
            startFirst();
        if (!outcome.failure.isEmpty())
            emit failed(done, outcome.failure);
        else if (!outcome.sequel)
            emit cancelled();
        emit finished(outcome.sequel);
    });
    emit started();
}

} // namespace carrel
