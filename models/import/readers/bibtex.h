// Reads BibTeX and BibLaTeX, through pandoc. Any thread.
#pragma once

#include "models/import/reader.h"

namespace carrel::reading {

Sniffed sniffBibtex(const Head& head);
/// An entry that cannot be read is skipped. Throws Error if pandoc cannot be run.
void readBibtex(rdf::Stream& stream, ReaderSink& sink);

} // namespace carrel::reading
