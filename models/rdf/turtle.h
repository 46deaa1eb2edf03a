// Parses Turtle, TriG, N-Triples and N-Quads, without being told which. Graph names are dropped. Any thread.
#pragma once

#include "models/rdf/chunks.h"
#include "models/rdf/triples.h"

namespace carrel::rdf {

/// Gives `sink` all that can be read, and tells it what cannot. It may respell the chunk. Throws Error past a
/// limit.
void parseChunk(Chunk& chunk, TripleSink& sink);

/// An IRI is written out in full, a blank node starts with "_:", and a literal is its text alone.
struct Triple {
    std::string subject;
    std::string predicate;
    std::string object;
    bool literal = false; ///< whether the object is one
    auto operator<=>(const Triple&) const = default;
};

/// The triples of a small document, in order. Throws Error, with the line, if any of it cannot be read.
std::vector<Triple> parseTurtle(std::string_view text, const std::string& base = {});

} // namespace carrel::rdf
