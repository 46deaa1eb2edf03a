// Holds background work at a known point until a test lets it go on. Copies share one gate; any thread.
#pragma once

#include <QSemaphore>

#include <memory>

namespace carrel::test {

class Gate {
public:
    /// For the work: blocks until the gate is open.
    void pass() const
    {
        m_state->arrived.release();
        m_state->opened.acquire();
    }

    // For the test.
    void waitForArrival() const { m_state->arrived.acquire(); }
    void open() const { m_state->opened.release(); }

private:
    struct State {
        QSemaphore arrived;
        QSemaphore opened;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace carrel::test
