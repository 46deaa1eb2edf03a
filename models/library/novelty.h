// Which hits of a saved search are new. Any thread.
#pragma once

#include "models/library/work/userdata.h"

namespace carrel {

class Editor;
class Succession;

/// What a search remembers of its hits: eight bytes for each record and item that they have.
QByteArray fingerprintsOf(const UserData& user, const Selection& hits);

/// The hits that the search has not seen. A paper was seen with a preprint of the same year.
Selection unseen(const UserData& user, const Selection& hits, const SavedSearch& search);

/// Lets each saved search know what its seen hits become when the sources change.
void followSeenHits(Editor& editor, const Succession& succession);

} // namespace carrel
