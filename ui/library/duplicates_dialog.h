// The review list of the current results that may be one work. GUI thread.
#pragma once

#include "ui/library/curation.h"

namespace carrel {

void showDuplicates(Curation& curation, const QString& query);

} // namespace carrel
