// The first step of a patch for changed sources: which records are one publication now.
#pragma once

#include "models/catalog/patching/patch.h"

namespace carrel {

/// Hides each publication that loses a record or may gain one, and adds those that their remaining records
/// and the new ones make. They are the same that a build of all sources would make.
void regroup(Patch& patch);

} // namespace carrel
