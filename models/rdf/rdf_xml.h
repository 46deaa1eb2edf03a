// Parses RDF/XML, without opening any file or address that it names. Any thread.
#pragma once

#include "models/rdf/stream.h"
#include "models/rdf/triples.h"

#include <functional>

namespace carrel::rdf {

/// Calls `pause` now and then between two triples. No term is anonymous, and nothing is rolled back.
/// Throws Error if the XML is not well formed or is past a limit.
void parseRdfXml(Stream& stream, const std::string& base, TripleSink& sink,
                 const std::function<void()>& pause);

} // namespace carrel::rdf
