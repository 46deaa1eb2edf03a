// BibTeX files that follow a collection. Each starts with a checksum of the rest, and only a file whose
// checksum holds is ever replaced. Any thread, and any number of processes.
#pragma once

#include "models/library/library.h"

namespace carrel {

/// Writes the file, and remembers to. Throws Error if something else is at `path`.
Edited linkBibliography(Library& library, const QString& collection, const QString& path,
                        const Progress& progress = {});
/// Within `Library::edit`. The file stays. Throws UsageError if it follows no collection.
void unlinkBibliography(Editor& editor, const QString& path);

/// Brings every linked file up to date, touching only those that change. Gives a message for each that it
/// had to leave as it was.
QStringList refreshBibliographies(Library& library, const Progress& progress = {});

} // namespace carrel
