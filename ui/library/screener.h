// Screening: a verdict on one paper after another, for the target collection. GUI thread.
#pragma once

#include "models/session/edits.h"
#include "ui/library/target.h"

#include <QAction>

namespace carrel {

class Screener : public QObject {
    Q_OBJECT

public:
    /// Its dialogs are shown over `window`.
    Screener(Session& session, Target& target, QWidget* window, QObject* parent);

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

private:
    void toggle();
    bool isScreened(PublicationId id) const;
    /// For the papers that are chosen now. No reason includes them.
    std::function<void(const std::optional<QString>& reason)> judgement();
    void excludeWithReason();
    void updateActions();

    Session& m_session;
    Target& m_target;
    QWidget* m_window;
    bool m_screening = false;
    std::optional<QString> m_lastReason;
    QStringList m_judged; ///< the addresses of the papers screened here
};

/// Offers the reasons that the collection has already. The answer may be empty.
void askWhyExclude(QWidget* parent, const UserData& user, ListId collection,
                   const std::function<void(const QString&)>& answered);

} // namespace carrel
