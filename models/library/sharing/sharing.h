// Collections into files and back. Any thread; calls throw Error or Cancelled.
#pragma once

#include "models/library/library.h"
#include "models/library/sharing/bundle.h"

namespace carrel {

struct CollectionExport {
    QString collection;
    QString path;
    QString format;     ///< "turtle", "markdown", "csv" or a citation format; if empty, by the file's ending
    bool notes = false; ///< for those three
    bool excluded = false; ///< whether Markdown and CSV also list what was screened out; Turtle always does
};

/// Atomically. Says how many papers it wrote. The path "-" is standard output.
QString exportCollection(Library& library, const CollectionExport& request, const Progress& progress = {});

/// Merges a shared file into the library, as one edit.
MergeReport importCollection(Library& library, const QString& path, const Progress& progress = {},
                             Corrections corrections = Corrections::Offer);

/// Whether it starts as a shared collection does.
bool isCollectionFile(const QString& path);

} // namespace carrel
