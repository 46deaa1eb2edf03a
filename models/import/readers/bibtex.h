// Reads BibTeX and BibLaTeX, through pandoc. Any thread.
#pragma once

#include "models/import/readers/csl.h"

namespace carrel::reading {

/// An entry that cannot be read is skipped. Throws Error if pandoc cannot be run, or Cancelled.
Bibliography readBibtex(std::string_view text, const Progress& progress);

} // namespace carrel::reading
