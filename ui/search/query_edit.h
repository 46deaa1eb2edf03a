// Where the query is typed. It offers fields, authors, venues and the user's own names as they are begun.
#pragma once

#include "models/search/completion.h"
#include "models/session/session.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace carrel {

class QueryEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit QueryEdit(Session& session);

signals:
    void submitted();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void complete();
    void offer(const std::vector<Completion>& completions);
    void take(const QString& beforeCursor);

    Session& m_session;
    QStandardItemModel m_offers;
    QCompleter m_completer;
    Job m_job;
};

} // namespace carrel
