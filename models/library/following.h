// Keeps marks and keys on their works while sources come, change and go. Any thread.
#pragma once

#include "models/library/sources/succession.h"
#include "models/library/work/editor.h"

namespace carrel {

/// An edit of the library as it is before the change. What it stores is right both before and after, so
/// nothing is amiss if the change never takes effect. `copies` are those of the items that are awake.
void followSources(Editor& editor, const Succession& succession, std::span<const ItemCopy> copies);

/// Makes an item that no source has one work with its versions in `built`, unless the user has a verdict.
void linkToVersions(Editor& editor, ItemId item, const Catalog& built);

} // namespace carrel
