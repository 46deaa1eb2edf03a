// How an action follows the session. Each one states its own rule, where it is made. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QAction>

namespace carrel {

/// Keeps the action enabled just while `applies`. That is asked again when the view or the choice changes.
void enableWhile(Session& session, QAction* action, const std::function<bool()>& applies);
/// While there are publications to act on.
void enableWhileChosen(Session& session, QAction* action);

/// The marks of the publication in focus, or none.
Marks marksInFocus(const Session& session);
/// A name or a title, made fit to be part of an action's text.
QString shortenedForMenu(const QString& text);

} // namespace carrel
