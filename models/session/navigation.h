// A window's query, and the history that Back and Forward move through. GUI thread only.
#pragma once

#include "models/session/focus.h"

namespace carrel {

class Navigation : public QObject {
    Q_OBJECT

public:
    /// Each step of the history remembers what was in `focus`.
    explicit Navigation(Focus& focus) : m_focus(focus) {}

    /// The newest query, which the view may not have caught up with.
    const QString& query() const { return m_history[m_step].query; }

    /// Goes to a query, as a step of the history.
    void goTo(const QString& query);
    /// Goes to the current query narrowed by `term`.
    void narrow(const QString& term);
    /// Narrows by `term`, or takes it off if the query has it.
    void toggle(const QString& term);

    /// Keystrokes are one step of the history, until `endTyping`.
    void type(const QString& query);
    void endTyping() { m_isTyping = false; }

    bool canGoBack() const { return m_step > 0; }
    bool canGoForward() const { return m_step + 1 < m_history.size(); }
    void goBack();
    void goForward();

signals:
    void queryChanged();

private:
    struct Step {
        QString query;
        QString subject; ///< its address, kept when the step is left
    };

    void addStep(const QString& query);
    void returnTo(size_t step);
    void announce();

    Focus& m_focus;
    std::vector<Step> m_history{Step()};
    size_t m_step = 0;
    bool m_isTyping = false;
};

} // namespace carrel
