// The query language on one sheet. Each example can be tried. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QWidget>

namespace carrel {

void showQueryHelp(QWidget* parent, Session& session);

} // namespace carrel
