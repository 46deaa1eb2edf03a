// Finds the citation keys that were given out before the user's work was damaged, so that none is given out
// again. Any thread.
#pragma once

#include "models/library/work/editor.h"

namespace carrel {

struct SalvagedKey {
    QByteArray key;
    Record record; ///< empty if it cannot be read
};

/// From what can be read of the damaged files and backups in `folder`, and from the linked BibTeX files.
/// Each key once, oldest first within a file.
std::vector<SalvagedKey> salvageKeys(const QString& folder, const Progress& progress);

/// Within `Library::edit`: stores those that the library lacks.
void reserveKeys(Editor& editor, std::span<const SalvagedKey> keys);

} // namespace carrel
