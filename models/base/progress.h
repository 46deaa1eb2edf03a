// What long work tells its watcher, and how the watcher stops it. Copies share one state. Any thread.
#pragma once

#include <QString>

#include <memory>

namespace carrel {

class Progress {
public:
    struct Report {
        QString stage;
        qint64 done = 0;
        qint64 total = 0; ///< 0 when not known
    };

    Progress();

    void begin(const QString& stage, qint64 total = 0) const;
    /// Also does what `check` does.
    void advance(qint64 steps = 1) const;
    /// Throws Cancelled once a stop was asked for.
    void check() const;

    void stop() const;
    bool stopped() const;
    Report report() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace carrel
