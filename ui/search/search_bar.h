// The top of the window: Back, Forward, the query and the number of hits.
#pragma once

#include "models/session/session.h"

namespace carrel {

class QueryEdit;

class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(Session& session);

    QAction* const back;
    QAction* const forward;
    QAction* const find;
    QAction* const allVersions;
    QAction* const help;

    /// At the bar's end.
    void addButton(QAction* action);

signals:
    /// The user is done typing, and wants the results.
    void submitted();

private:
    void showQuery();
    void showHits();

    Session& m_session;
    QueryEdit* m_field;
    QLabel* m_hits;
    QAction* m_problem;
};

} // namespace carrel
