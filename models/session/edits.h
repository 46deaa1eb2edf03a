// How a window stores an edit: off the GUI thread, and with a confirmation. `then` is called once the view
// shows it. GUI thread only.
#pragma once

#include "models/library/edits/marks.h"
#include "models/session/session.h"

namespace carrel {

using Sequel = std::function<void()>;
using PaperEdit = std::function<void(Editor&, Publications)>;

/// Its publication ids are those of `seen`, or else of the session's view.
void makeEdit(Session& session, const Snapshot& seen, std::function<void(Editor&)> change, Sequel then = {});
void makeEdit(Session& session, std::function<void(Editor&)> change, Sequel then = {});
void editChosen(Session& session, PaperEdit change);

void undoEdit(Session& session, Sequel then = {});
void redoEdit(Session& session);

} // namespace carrel
