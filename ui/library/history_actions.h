// The actions that bring earlier work back: undo, redo and backups. It also offers a backup or a merge by
// itself, when the library needs one. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QAction>

namespace carrel {

class HistoryActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    HistoryActions(Session& session, QWidget* window);

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* backups = nullptr;

signals:
    /// The view shows that an edit was taken back.
    void undone();
};

} // namespace carrel
