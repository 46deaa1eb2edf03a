#include "models/base/job.h"

#include "models/base/error.h"

#include <QMetaMethod>

namespace carrel {

UnheardFailures& UnheardFailures::instance()
{
    static UnheardFailures failures;
    return failures;
}

Job::~Job()
{
    cancel();
    wait();
}

void Job::wait()
{
    if (m_thread.joinable())
        m_thread.join();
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
    if (!std::exchange(m_busy, true)) {
        launch();
        emit busyChanged(true);
    }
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
    m_thread = std::jthread(
        [this, task = std::exchange(m_pending, {}), progress = m_progress, generation = m_generation] {
            try {
                m_delivery = task(progress);
            } catch (const Cancelled&) {
                m_delivery = {};
            } catch (const std::exception& error) {
                m_delivery = [this, message = QString::fromUtf8(error.what())] { fail(message); };
            }
            QMetaObject::invokeMethod(this, [this, generation] { finish(generation); }, Qt::QueuedConnection);
        });
}

void Job::finish(quint64 generation)
{
    wait();
    const Delivery delivery = std::exchange(m_delivery, {});
    if (m_pending)
        return launch();
    const bool current = generation == m_generation;
    m_busy = false;
    emit busyChanged(false);
    try {
        if (current && delivery)
            delivery();
    } catch (const std::exception& error) {
        fail(QString::fromUtf8(error.what()));
    }
}

} // namespace carrel
