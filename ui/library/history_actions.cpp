#include "ui/library/history_actions.h"

#include "models/session/edits.h"
#include "ui/kit/parts.h"
#include "ui/library/action_rules.h"
#include "ui/library/backups_dialog.h"

namespace carrel {

HistoryActions::HistoryActions(Session& session, QWidget* window) : QObject(window)
{
    undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo,
                      [this, &session] { undoEdit(session, {this, [this] { emit undone(); }}); });
    session.watch(undo, [this, &session] {
        const QString& title = session.view().snapshot.undoTitle;
        undo->setEnabled(!title.isEmpty());
        undo->setText(title.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(shortenedForMenu(title)));
    });

    redo = makeAction(this, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                      [&session] { redoEdit(session); });
    session.watch(redo, [this, &session] {
        const QString& title = session.view().snapshot.redoTitle;
        redo->setEnabled(!title.isEmpty());
        redo->setText(title.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(shortenedForMenu(title)));
    });

    backups = makeAction(this, "history", tr("Restore Bac&kup…"), {},
                         [&session, window] { showBackups(session, window); });
    connect(&session.state(), &LibraryState::damageFound, this,
            [&session, window](const QString& damage) { showBackups(session, window, damage); });
    connect(&session.state(), &LibraryState::straysFound, this,
            [&session, window](const QStringList& paths) { offerMerge(session, window, paths); });
}

} // namespace carrel
