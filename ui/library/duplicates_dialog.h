// The review list of the current results that may be one work. GUI thread.
#pragma once

#include "models/session/session.h"

namespace carrel {

void showDuplicates(Session& session, QWidget* window, const QString& query);

} // namespace carrel
