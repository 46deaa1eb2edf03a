// The actions that mark the chosen publications: star, tags, note, reading status and PDF. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QAction>

namespace carrel {

class MarkActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    MarkActions(Session& session, QWidget* window);

    QAction* star = nullptr;
    QAction* tag = nullptr;
    QAction* note = nullptr;
    QAction* openPdf = nullptr;
    QAction* linkPdf = nullptr;
    QAction* unlinkPdf = nullptr;

    QList<QAction*> statuses; ///< in the order of `readingStatuses`

signals:
    /// The note of the publication in focus should be shown, and get the keyboard.
    void noteWanted();

private:
    void makeStar();
    void makeStatuses();
    void makePdfActions();
    void chooseTag();
    void choosePdf();
    void showPdf();

    Session& m_session;
    QWidget* m_window;
};

} // namespace carrel
