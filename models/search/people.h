// Finds authors by what a user types for them. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

/// The person with that handle, or else the only one whose name it is, but for case, accents and homonym
/// number. Throws UsageError, which offers the nearest names.
PersonId authorCalled(const Catalog& catalog, const QString& name);

/// Those with `text` in their names, where its last word may be unfinished, the most productive first.
std::vector<PersonId> peopleMatching(const Catalog& catalog, const QString& text, size_t limit);

} // namespace carrel
