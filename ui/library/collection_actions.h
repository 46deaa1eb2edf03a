// The actions that make, fill, order and share collections, and that save a search. GUI thread.
#pragma once

#include "ui/library/screener.h"

#include <QAction>

namespace carrel {

class CollectionActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    CollectionActions(Session& session, Target& target, const Screener& screener, QWidget* window);

    QAction* collect = nullptr;
    QAction* collectInto = nullptr;
    QAction* uncollect = nullptr;
    QAction* moveUp = nullptr;
    QAction* moveDown = nullptr;
    QAction* newCollection = nullptr;
    QAction* saveSearch = nullptr;
    QAction* importCollection = nullptr;
    QAction* exportCollection = nullptr;

    /// Asks for a name, and makes a collection that starts with `members`. An empty `parent` is the top
    /// level.
    void askForNew(const QString& parent = {}, const std::vector<PublicationId>& members = {});

private:
    void makeMembershipActions();
    void makeOrderActions();
    void makeListActions();
    void updateTexts();
    /// The one that is shown, or else the one that is being screened for, or null.
    const Collection* collectionToLeave() const;
    void addChosen(bool askWhere);
    void askToSaveSearch();

    Session& m_session;
    Target& m_target;
    const Screener& m_screener;
    QWidget* m_window;
};

} // namespace carrel
