// How a window stores an edit: off the GUI thread, and with a confirmation. GUI thread only.
#pragma once

#include "models/library/edits/marks.h"
#include "models/session/session.h"

namespace carrel {

/// What is to happen once the view shows an edit. It does not if the edit fails, or if `context` is gone.
struct Afterwards {
    const QObject* context = nullptr;
    std::function<void()> run;
};

/// Its publication ids are those of `seen`, or else of the session's view.
void makeEdit(Session& session, const Snapshot& seen, std::function<void(Editor&)> change,
              const Afterwards& then = {});
void makeEdit(Session& session, std::function<void(Editor&)> change, const Afterwards& then = {});
void editChosen(Session& session, std::function<void(Editor&, Publications)> change);

void undoEdit(Session& session, const Afterwards& then = {});
void redoEdit(Session& session);

} // namespace carrel
