#include "models/base/progress.h"

#include "models/base/error.h"

#include <atomic>
#include <mutex>

namespace carrel {

struct Progress::State {
    std::atomic<bool> stopped = false;
    std::atomic<qint64> done = 0;
    std::mutex mutex;
    QString stage;
    qint64 total = 0;
};

Progress::Progress() : m_state(std::make_shared<State>()) {}

void Progress::begin(const QString& stage, qint64 total) const
{
    check();
    const std::scoped_lock lock(m_state->mutex);
    m_state->stage = stage;
    m_state->total = total;
    m_state->done = 0;
}

void Progress::advance(qint64 steps) const
{
    m_state->done.fetch_add(steps, std::memory_order_relaxed);
    check();
}

void Progress::check() const
{
    if (stopped())
        throw Cancelled();
}

void Progress::stop() const
{
    m_state->stopped = true;
}

bool Progress::stopped() const
{
    return m_state->stopped.load(std::memory_order_relaxed);
}

Progress::Report Progress::report() const
{
    const std::scoped_lock lock(m_state->mutex);
    return {m_state->stage, m_state->done, m_state->total};
}

} // namespace carrel
