// Screening: a verdict on one paper after another, for the target collection. GUI thread.
#pragma once

#include "models/library/edits/screening.h"
#include "models/session/edits.h"
#include "models/session/remembered.h"
#include "ui/library/target.h"

#include <QAction>

namespace carrel {

class Screener : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    Screener(Session& session, Target& target, QWidget* window);

    /// Checked while screening.
    QAction* const screen;
    QAction* const include;
    QAction* const exclude;
    QAction* const excludeAgain;

    /// Null while nothing is being screened.
    const Collection* collection() const { return m_screening ? m_target.collection() : nullptr; }
    /// After an undo, goes back to the paper whose verdict that took.
    void returnToUnjudged();

signals:
    void changed();
    /// The user wants to go on with the first paper that is not among `screened`.
    void started(const carrel::Selection& screened);
    /// The chosen papers have got their verdict, and the next one is due.
    void judged();

private:
    void toggle();
    void start(const QString& name);
    /// Gives a verdict to the papers that are chosen now, whatever is chosen by the time that it is called.
    std::function<void(const ScreeningVerdict&)> judgeOfChosen();
    void excludeForLastReason();
    void excludeWithReason();
    void updateActions();

    Session& m_session;
    Target& m_target;
    QWidget* m_window;
    bool m_screening = false;
    std::optional<QString> m_lastReason;
    std::vector<Remembered> m_judged; ///< the first paper of each verdict since the screening started
};

/// Offers the reasons that the collection has already. The answer may be empty.
void askWhyExclude(QWidget* parent, const UserData& user, ListId collection,
                   const std::function<void(const QString&)>& answered);

} // namespace carrel
