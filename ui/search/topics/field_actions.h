// The window's actions for suggestions and topics. GUI thread.
#pragma once

#include <QObject>
#include <QPointer>

class QAction;

namespace carrel {

class Session;
class SuggestionsDialog;

class FieldActions : public QObject {
    Q_OBJECT

public:
    FieldActions(Session& session, QWidget* window);

    /// Opens on the collection that the query names, if it names one.
    QAction* moreLikeAction() const { return m_moreLike; }
    QAction* topicsAction() const { return m_topics; }

    void moreLike(const QString& collection);

private:
    Session& m_session;
    QWidget* m_window;
    QAction* m_moreLike;
    QAction* m_topics;
    QPointer<SuggestionsDialog> m_suggestions;
};

} // namespace carrel
