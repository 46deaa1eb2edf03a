// Reads the text of a record's page on a D2R server, such as L3S's copy of dblp. Any thread.
#pragma once

#include "models/import/reader.h"

namespace carrel::reading {

Sniffed sniffPropertyPage(const Head& head);
/// Gives a triple for each line such as `swrc:pages 41-48 (xsd:string)`, and passes over the page around
/// them. The page is read as a whole, up to `longestHeldText`.
void readPropertyPage(rdf::Stream& stream, ReaderSink& sink);

} // namespace carrel::reading
