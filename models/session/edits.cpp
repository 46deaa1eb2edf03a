#include "models/session/edits.h"

#include "models/base/error.h"

namespace carrel {

static auto confirming(Session& session, const QString& form, Sequel then)
{
    return [&session, form, then = std::move(then)](const QString& title) {
        if (!title.isEmpty())
            session.confirm(form.arg(title));
        if (then)
            then();
    };
}

void makeEdit(Session& session, const Snapshot& seen, std::function<void(Editor&)> change, Sequel then)
{
    const auto work = [library = session.library(), seen, change = std::move(change)](
                          const Progress& progress) { return library->edit(seen, change, progress).title; };
    session.edit(Tr::tr("Saving"), work, confirming(session, "%1", std::move(then)));
}

void makeEdit(Session& session, std::function<void(Editor&)> change, Sequel then)
{
    makeEdit(session, session.view().snapshot, std::move(change), std::move(then));
}

void editChosen(Session& session, PaperEdit change)
{
    makeEdit(session,
             [ids = session.chosen(), change = std::move(change)](Editor& editor) { change(editor, ids); });
}

void undoEdit(Session& session, Sequel then)
{
    const auto work = [library = session.library()](const Progress& progress) {
        return library->undo(progress).title;
    };
    session.edit(Tr::tr("Undoing"), work, confirming(session, Tr::tr("Undone: %1"), std::move(then)));
}

void redoEdit(Session& session)
{
    const auto work = [library = session.library()](const Progress& progress) {
        return library->redo(progress).title;
    };
    session.edit(Tr::tr("Redoing"), work, confirming(session, Tr::tr("Redone: %1"), {}));
}

} // namespace carrel
