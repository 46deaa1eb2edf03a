// Lists the backups of the user's work, and restores one. GUI thread.
#pragma once

#include "ui/curation/curation.h"

namespace carrel {

void showBackups(Curation& curation);

} // namespace carrel
