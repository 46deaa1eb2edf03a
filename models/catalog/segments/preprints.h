// A step of building a catalog: links each preprint to its published version, where there is no doubt.
#pragma once

#include "models/catalog/segments/tables.h"
#include "models/catalog/storage/record_pack.h"

namespace carrel {

/// Fills `published`, `preprints` and `retitled` from the other tables.
void linkPreprints(const RecordShelf& shelf, Tables& tables, const Progress& progress);

} // namespace carrel
