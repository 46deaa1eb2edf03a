// Reads a chunk of Turtle that has faults, so that each fault costs as little as it can. Any thread.
#pragma once

#include "models/rdf/chunks.h"
#include "models/rdf/triples.h"

namespace carrel::rdf {

/// Takes one statement at a time, and tries it in three ways: as it is, with a stand-in for each term that
/// cannot be read, and at last only up to its fault. Throws Error past a limit.
void salvageChunk(const Chunk& chunk, TripleSink& sink);

} // namespace carrel::rdf
