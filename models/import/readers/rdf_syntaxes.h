// The readers of RDF, which pass its triples on to the graph. Any thread.
#pragma once

#include "models/import/reader.h"

namespace carrel::reading {

// Turtle stands for TriG, N-Triples and N-Quads too. A large file is parsed on all cores.
Sniffed sniffTurtle(const Head& head);
void readTurtle(rdf::Stream& stream, ReaderSink& sink);

Sniffed sniffRdfXml(const Head& head);
void readRdfXml(rdf::Stream& stream, ReaderSink& sink);

/// Whether markup is a web page, even if that has some RDF/XML in it.
bool isHtmlPage(const Head& head);

} // namespace carrel::reading
