#include "models/base/job.h"

#include "models/base/guarded.h"

#include <QMetaMethod>
#include <QScopeGuard>

#include <mutex>

namespace carrel {
namespace {

/// The work of jobs that were destroyed while it ran. To destroy a future is to wait for its work.
class AbandonedWork {
public:
    using Running = std::future<std::function<void()>>;

    static void adopt(Running running)
    {
        AbandonedWork& all = instance();
        const std::scoped_lock lock(all.m_mutex);
        std::erase_if(all.m_running, [](const Running& one) {
            return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        all.m_running.push_back(std::move(running));
    }

private:
    // The work may use fonts and translations, so it has to end before the application does.
    AbandonedWork() { qAddPostRoutine(waitForAll); }

    static AbandonedWork& instance()
    {
        static AbandonedWork all;
        return all;
    }

    static void waitForAll()
    {
        const std::scoped_lock lock(instance().m_mutex);
        instance().m_running.clear();
    }

    std::mutex m_mutex;
    std::vector<Running> m_running;
};

} // namespace

/// How running work finds its job, which may be gone by the time that it ends.
struct Job::ReturnAddress {
    std::mutex mutex;
    Job* job = nullptr;

    void tellEnded(quint64 generation)
    {
        const std::scoped_lock lock(mutex);
        if (job)
            QMetaObject::invokeMethod(
                job, [owner = job, generation] { owner->finish(generation); }, Qt::QueuedConnection);
    }
};

Job::~Job()
{
    cancel();
    if (!m_running.valid())
        return;
    {
        const std::scoped_lock lock(m_address->mutex);
        m_address->job = nullptr;
    }
    AbandonedWork::adopt(std::move(m_running));
}

void Job::wait()
{
    if (m_running.valid())
        m_running.wait();
}

void Job::cancel()
{
    ++m_generation;
    m_pending = {};
    m_progress.stop();
}

void Job::enqueue(Task task)
{
    cancel();
    m_pending = std::move(task);
    if (m_busy)
        return;
    m_busy = true;
    launch();
    emit busyChanged(true);
}

void Job::fail(const QString& message)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&Job::failed)))
        emit failed(message);
    else
        emit UnheardFailures::instance().failed(message);
}

void Job::launch()
{
    m_progress = Progress();
    m_address = std::make_shared<ReturnAddress>();
    m_address->job = this;
    auto run = [task = std::exchange(m_pending, {}), progress = m_progress, address = m_address,
                generation = m_generation]() mutable {
        const auto tellEnded = qScopeGuard([&] { address->tellEnded(generation); });
        // What the task owns may be large, so it is freed here and not on the job's thread.
        const Task own = std::move(task);
        return own(progress);
    };
    m_running = std::async(std::launch::async, std::move(run));
}

void Job::finish(quint64 generation)
{
    std::future<Delivery> ended = std::move(m_running);
    if (m_pending) {
        launch();
        return;
    }
    const bool isVoid = generation != m_generation;
    m_busy = false;
    emit busyChanged(false);
    if (isVoid)
        return;
    try {
        const Delivery deliver = ended.get();
        deliver();
    } catch (const Cancelled&) {
        return; // which is no failure
    } catch (const std::exception& error) {
        fail(QString::fromUtf8(error.what()));
    }
}

} // namespace carrel
