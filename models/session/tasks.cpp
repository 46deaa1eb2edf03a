#include "models/session/tasks.h"

#include "models/base/guarded.h"

namespace carrel {

Tasks::Tasks()
{
    for (const TaskQueue* queue : {&m_changes, &m_edits, &m_reads, &m_tidying}) {
        connect(queue, &TaskQueue::started, this, &Tasks::started);
        connect(queue, &TaskQueue::failed, this, &Tasks::failed);
        connect(queue, &TaskQueue::cancelled, this, &Tasks::cancelled);
    }
    for (const TaskQueue* queue : {&m_changes, &m_edits}) {
        connect(queue, &TaskQueue::finished, this, [this](const std::function<void()>& done) {
            if (done)
                m_waiting.push_back(done);
            emit libraryMayHaveChanged();
        });
    }
    connect(&m_reads, &TaskQueue::finished, this, [](const std::function<void()>& done) {
        if (done)
            guarded(done);
    });
}

Tasks::~Tasks()
{
    m_edits.finishAll();
}

TaskQueue* Tasks::running()
{
    for (TaskQueue* queue : {&m_changes, &m_edits, &m_reads, &m_tidying})
        if (queue->busy())
            return queue;
    return nullptr;
}

void Tasks::deliver()
{
    for (const std::function<void()>& done : std::exchange(m_waiting, {}))
        guarded(done);
}

} // namespace carrel
