// Edits of collections that are put together from those in lists.h. Call them within `Library::edit`.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

/// Makes the collection unless it is there. An empty `parent` is the top level.
void createCollectionIfNew(Editor& editor, const QString& name, const QString& parent = {});
/// Makes a collection that starts with these publications, which may be none.
void createCollectionOf(Editor& editor, Publications publications, const QString& name,
                        const QString& parent = {});

enum class Shift { Up, Down };
/// Moves these members, together, past the next other one.
void shiftInCollection(Editor& editor, Publications publications, const QString& name, Shift shift);

} // namespace carrel
