// Which records dblp could complete, and how to ask for them. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <QStringList>

namespace carrel {

/// Whether the order of its authors is uncertain, or it lost something to a damaged file.
bool needsCompletion(const Record& record);

/// The identifier by which dblp would best know a record, or an empty string.
QString identifierForDblp(const Record& record);

/// Of the selected publications that need completion and have one.
QStringList identifiersToComplete(const Catalog& catalog, const Selection& selection,
                                  const Progress& progress);

} // namespace carrel
