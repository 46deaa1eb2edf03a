#include "models/library/upkeep.h"

#include "models/base/error.h"
#include "models/library/sharing/linked_bibliography.h"

namespace carrel {

UpkeepProblems keepUp(Library& library)
{
    UpkeepProblems problems;
    if (!library.wasChanged())
        return problems;
    // The files come first, because writing them may give out keys, which the backup should have.
    try {
        problems.bibliographies = refreshBibliographies(library);
    } catch (const Error& error) {
        problems.bibliographies << error.message();
    }
    try {
        library.backUp();
    } catch (const Error& error) {
        problems.backup = error.message();
    }
    return problems;
}

} // namespace carrel
