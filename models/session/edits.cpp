#include "models/session/edits.h"

#include "models/base/error.h"

namespace carrel {

/// `store` gives the title of what it did, which takes the place of %1 in `confirmation`.
static void queueEdit(Session& session, const QString& task, const QString& confirmation,
                      std::function<Edited(Library&, const Progress&)> store, const Afterwards& then)
{
    const auto work = [library = session.library(), store = std::move(store)](const Progress& progress) {
        return store(*library, progress).title;
    };
    // The confirmation is due also where the context is gone by then.
    const auto done = [&session, confirmation, context = QPointer(then.context),
                       run = then.run](const QString& title) {
        if (!title.isEmpty())
            session.confirm(confirmation.arg(title));
        if (context)
            run();
    };
    session.tasks().edit(task, &session, work, done);
}

void makeEdit(Session& session, const Snapshot& seen, std::function<void(Editor&)> change,
              const Afterwards& then)
{
    const auto store = [seen, change = std::move(change)](Library& library, const Progress& progress) {
        return library.edit(seen, change, progress);
    };
    queueEdit(session, Tr::tr("Saving"), "%1", store, then);
}

void makeEdit(Session& session, std::function<void(Editor&)> change, const Afterwards& then)
{
    makeEdit(session, session.view().snapshot, std::move(change), then);
}

void editChosen(Session& session, std::function<void(Editor&, Publications)> change)
{
    makeEdit(session, [ids = session.focus().chosen(), change = std::move(change)](Editor& editor) {
        change(editor, ids);
    });
}

void undoEdit(Session& session, const Afterwards& then)
{
    queueEdit(session, Tr::tr("Undoing"), Tr::tr("Undone: %1"), &Library::undo, then);
}

void redoEdit(Session& session)
{
    queueEdit(session, Tr::tr("Redoing"), Tr::tr("Redone: %1"), &Library::redo, {});
}

} // namespace carrel
