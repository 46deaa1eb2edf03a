// Recovers records from dblp's N-Triples after a browser took every <IRI> for a tag. Any thread.
#pragma once

#include "models/import/reader.h"

namespace carrel::reading {

Sniffed sniffStrippedTriples(const Head& head);
/// Takes only what the literals establish, and throws Error if they establish no record. The page is read as
/// a whole, up to `longestHeldText`.
void readStrippedTriples(rdf::Stream& stream, ReaderSink& sink);

} // namespace carrel::reading
