// For Details: the star, status, tags, collections, PDF and note of the publication in focus. It hides
// itself while there is none. GUI thread.
#pragma once

#include "ui/library/mark_actions.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace carrel {

class MarksEditor : public QWidget {
    Q_OBJECT

public:
    /// It has buttons for some of `actions`, and for `collect`.
    MarksEditor(Session& session, const MarkActions& actions, QAction* collect);

    /// Gives the note the keyboard. Escape hands that back.
    void startNote();
    /// Stores what was typed now, and not when the typing pauses.
    void saveNote();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void showLists(const Marks& marks);
    void fitNote();

    Session& m_session;
    QComboBox* m_status;
    QToolButton* m_openPdf;
    QToolButton* m_linkPdf;
    QLabel* m_lists;
    QPlainTextEdit* m_note;
    QPointer<QWidget> m_focusBefore;

    // The note that is being written: whose it is, and what it replaces.
    Snapshot m_seen;
    std::optional<PublicationId> m_paper;
    QString m_savedNote;
    int m_savesAsked = 0;
    int m_savesDone = 0;
    QTimer m_pause;
};

} // namespace carrel
