// The library that a user gets without naming one, and the reading list that it starts with. Any thread.
#pragma once

#include "models/library/sources/sources.h"

namespace carrel {

QString defaultLibraryFolder();

Input starterCollection();
/// Imports the starter collection, if `sources` is of the default library and never had any source.
void seedIfNew(Sources& sources, const Progress& progress = {});

} // namespace carrel
