// Whether two imports of one path are copies of one source. Any thread.
#pragma once

#include "models/catalog/storage/record_pack.h"
#include "models/library/sources/sources.h"

namespace carrel {

enum class Overlap { None, Some, Identical };

/// `Some` if any record of one is the same publication as a record of the other, a version of it, or it
/// corrected: browsers save one download after another under the same name. A damaged source is as a rule
/// taken for an older copy, so that importing its file again mends it.
Overlap overlapOf(RecordFiles& files, const Source& older, const Source& newer, const Progress& progress);

bool hasExactly(RecordFiles& files, const Source& source, const RecordPack& records);

} // namespace carrel
