#include "models/library/sources/starter.h"

#include "models/base/error.h"
#include "models/base/files.h"

#include <QStandardPaths>

namespace carrel {

QString defaultLibraryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/carrel/library";
}

Input starterCollection()
{
    return {"starter", "carrel:starter", readFile(":/starter.ttl")};
}

void seedIfNew(Sources& sources, const Progress& progress)
{
    if (sources.folder() == defaultLibraryFolder() && sources.untouched())
        sources.import(std::array{starterCollection()}, {}, progress);
}

} // namespace carrel
