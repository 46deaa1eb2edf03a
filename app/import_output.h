// What commands say about the files that they have read. Main thread.
#pragma once

#include "app/command.h"
#include "models/library/sharing/bundle.h"

namespace carrel {

/// Tells its remarks, failures and clashes. Throws Error if no file gave a record.
Status tellProblems(const ImportReport& report);
/// The same, and then what was added and what is left to review.
Status tellImport(const ImportReport& report);
void tellMerge(const MergeReport& report);

/// `--accept-corrections`, and its value.
QCommandLineOption correctionsOption();
Corrections correctionsOf(const Call& call);

} // namespace carrel
