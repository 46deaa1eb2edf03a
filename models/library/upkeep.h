// What a window or a command does last, if it has changed the library. Any thread.
#pragma once

#include "models/library/library.h"

namespace carrel {

/// The change itself is stored by then, so what goes wrong here is only to be told.
struct UpkeepProblems {
    QStringList bibliographies;
    QString backup;
};

/// Brings the linked BibTeX files and the latest backup up to date, if anything was stored through `library`.
UpkeepProblems keepUp(Library& library);

} // namespace carrel
