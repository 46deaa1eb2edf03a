// Edits of the records themselves. Call them within `Library::edit`.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

/// Keeps the fields in which `edited` differs from what the user saw. They outlast every import.
void correctRecord(Editor& editor, PublicationId id, const Record& edited);
/// Back to what the sources say.
void revertRecord(Editor& editor, PublicationId id);

/// The user's own record; `UserData::publicationOf` finds it afterwards. If the library has that
/// publication already, this only fills its gaps. Throws UsageError without a title.
ItemId addRecord(Editor& editor, const Record& record);
/// Takes away all that the user gave it but its citation keys. Without a source, it is then gone.
void deleteRecord(Editor& editor, PublicationId id);

} // namespace carrel
