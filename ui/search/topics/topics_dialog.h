// Shows how each topic is defined, and edits the user's own definitions with live counts. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace carrel {

class TopicsDialog : public QDialog {
    Q_OBJECT

public:
    TopicsDialog(Session& session, QWidget* parent);
    void accept() override;
    /// Asks before it drops unsaved changes.
    void reject() override;

private:
    void layOut();
    void check();
    void list(const TopicDefinitions& definitions);
    const Topic* currentTopic() const;
    void changeCurrent();
    void setProblem(const QString& problem);

    Session& m_session;
    QTreeWidget* m_topics;
    QPlainTextEdit* m_definition;
    QPlainTextEdit* m_own;
    QLabel* m_status;
    QPushButton* m_change;
    QPushButton* m_save = nullptr;
    TopicDefinitions m_definitions; ///< the last that were sound
    QString m_savedText;
    QTimer m_pause;
    Job m_counting;
};

} // namespace carrel
