// A field that completes the names of a library's authors. GUI thread.
#pragma once

#include "models/maps/graph.h"
#include "models/session/session.h"

#include <QLineEdit>
#include <QStringListModel>

namespace carrel::network {

class AuthorField : public QLineEdit {
    Q_OBJECT

public:
    AuthorField(Session& session, const QString& prompt);

    /// The authors of this graph are offered first.
    void prefer(std::shared_ptr<const Graph> graph) { m_preferred = std::move(graph); }
    /// The one whose name it holds.
    std::optional<PersonId> person() const;
    void setPerson(PersonId person);

signals:
    /// A name was taken from the list, or Enter took the best one.
    void chosen(carrel::PersonId person);

private:
    void search(bool take);

    Session& m_session;
    std::shared_ptr<const Graph> m_preferred = std::make_shared<Graph>();
    QStringListModel m_names;
    QCompleter* m_completer;
    Job m_job;
};

} // namespace carrel::network
