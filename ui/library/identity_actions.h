// The actions by which the user says which publications there are, which of them are one work, and which
// authors are one person. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QAction>

namespace carrel {

class IdentityActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    IdentityActions(Session& session, QWidget* window);

    QAction* reviewDuplicates = nullptr;
    QAction* linkVersions = nullptr;
    QAction* preferVersion = nullptr;
    QAction* unlinkVersions = nullptr;
    QAction* deleteOwn = nullptr;
    QAction* samePerson = nullptr;
    QAction* differentPerson = nullptr;

private:
    void makeVersionActions();
    void makePeopleActions();
    std::optional<PersonId> personInFocus() const;
    void findNamesakes();
    void askWhoIs(const Snapshot& seen, PersonId person, const QStringList& handles);

    Session& m_session;
    QWidget* m_window;
};

} // namespace carrel
