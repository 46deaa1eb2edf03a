// Reads the text of a record's page on a D2R server, such as L3S's copy of dblp. Any thread.
#pragma once

#include "models/rdf/triples.h"

namespace carrel::reading {

/// Gives a triple for each line such as `swrc:pages 41-48 (xsd:string)`, and passes over the page around
/// them.
void parsePropertyPage(std::string_view text, rdf::TripleSink& sink);

} // namespace carrel::reading
