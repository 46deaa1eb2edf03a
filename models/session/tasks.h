// The work that the user has asked one window for, with progress and Cancel in the status bar. There are
// four queues, so that quick work never waits for slow work. GUI thread only.
#pragma once

#include "models/session/task_queue.h"

namespace carrel {

/// Each function runs `work(progress)` in the background, and then `done(result)` here, unless the work
/// failed or was cancelled, or `context` is gone. A failure is shown.
class Tasks : public QObject {
    Q_OBJECT

public:
    Tasks();
    /// Makes the edits that are left. Other tasks end with their window.
    ~Tasks() override;

    /// A long change of the library, such as an import. `done` waits until the view shows it.
    template <class Work, class Done>
    void run(const QString& title, const QObject* context, Work work, Done done)
    {
        m_changes.add(title, context, sequenced(std::move(work), std::move(done)));
    }
    /// A quick change of the user's work. `done` waits until the view shows it.
    template <class Work, class Done>
    void edit(const QString& title, const QObject* context, Work work, Done done)
    {
        m_edits.add(title, context, sequenced(std::move(work), std::move(done)));
    }
    /// Work that leaves the library as it is.
    template <class Work, class Done>
    void read(const QString& title, const QObject* context, Work work, Done done)
    {
        m_reads.add(title, context, sequenced(std::move(work), std::move(done)));
    }

    /// Housekeeping that nobody has asked for, and that nothing waits for.
    template <class Work>
    void tidy(const QString& title, Work work)
    {
        m_tidying.add(title, this, sequenced(std::move(work), [] {}));
    }

    /// The queue whose progress is to be shown, or null if none is at work.
    TaskQueue* running();
    bool busy() const { return m_changes.busy() || m_edits.busy() || m_reads.busy(); }
    const TaskQueue& edits() const { return m_edits; }

    /// For the session, once its view has caught up: calls each `done` that was waiting for that.
    void deliver();

signals:
    void started();
    void libraryMayHaveChanged();
    void failed(const QString& title, const QString& message);
    void cancelled();

private:
    std::vector<std::function<void()>> m_waiting;
    TaskQueue m_changes;
    TaskQueue m_edits;
    TaskQueue m_reads;
    TaskQueue m_tidying;
};

} // namespace carrel
