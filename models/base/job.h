// Background work for one purpose: a new start voids the work before it, and at most one start waits.
// Use it on the thread that it lives in; results arrive there.
#pragma once

#include "models/base/progress.h"

#include <QObject>

#include <functional>
#include <future>
#include <memory>

namespace carrel {

/// Runs in the background, and gives what is then to be done in the foreground.
using Task = std::function<std::function<void()>(const Progress&)>;

/// The task that runs `work(progress)`, and then hands its result, if any, to `done`.
template <class Work, class Done>
Task sequenced(Work work, Done done)
{
    return [work = std::move(work),
            done = std::move(done)](const Progress& progress) mutable -> std::function<void()> {
        if constexpr (std::is_void_v<decltype(work(progress))>) {
            work(progress);
            return std::move(done);
        } else {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, done = std::move(done)]() mutable { done(std::move(*result)); };
        }
    };
}

class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Stops the running work, but leaves it to end by itself. The application waits for that when it quits.
    ~Job() override;

    /// Runs `work(progress)` on another thread, then `done(result)` here, unless it was voided since.
    /// `work` must own what it uses.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        enqueue(sequenced(std::move(work), std::move(done)));
    }

    /// Stops the work, and drops its result.
    void cancel();
    /// Blocks until the running work has ended.
    void wait();
    bool busy() const { return m_busy; }
    /// Of the running work. Stopping it here still delivers a result that was too far along to stop.
    const Progress& progress() const { return m_progress; }

signals:
    void busyChanged(bool busy);
    /// Of the work or of its delivery. While nothing is connected to it, UnheardFailures gets the message.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct ReturnAddress;

    void enqueue(Task task);
    void launch();
    void fail(const QString& message);
    void finish(quint64 generation);

    std::shared_ptr<ReturnAddress> m_address;
    std::future<Delivery> m_running;
    Progress m_progress;
    Task m_pending;

    quint64 m_generation = 0;
    bool m_busy = false;
};

} // namespace carrel
