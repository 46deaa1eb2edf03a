// What an import's report means for the user, and its wording. Any thread.
#pragma once

#include "models/library/sources/sources.h"

namespace carrel {

/// Whether any file gave a record.
bool hasReadAnything(const ImportReport& report);
/// Whether a file or a record could not be read.
bool hasSkippedAnything(const ImportReport& report);
/// Whether it has more to say than its summary does: a loss, a note, a clash, or doubts on the user's
/// entries.
bool needsAttention(const ImportReport& report);

/// "120 records, 1 skipped", or why the file gave none.
QString outcomeOf(const ReadReport& read);
/// "Skipped, line 7"
QString placeOf(const Remark& remark);

/// Each remark, failure and clash on a line, in the form that editors can jump to: "a.ttl:7: cause".
QStringList problemLines(const ImportReport& report);
/// All of it: the summary, each file with its remarks, and the clashes.
QString reportText(const ImportReport& report);

} // namespace carrel
