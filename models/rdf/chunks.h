// Cuts Turtle, TriG, N-Triples or N-Quads into chunks that can be parsed side by side. One thread at a time.
#pragma once

#include "models/rdf/names.h"
#include "models/rdf/stream.h"

namespace carrel::rdf {

/// Whole statements. Where a cut falls inside a graph, braces are added on both of its sides.
struct Chunk {
    std::string text;
    Names names; ///< as they are at its start
    qint64 firstLine = 1;
    size_t directives = SIZE_MAX; ///< how many of them the cutter saw
    bool expectsQuads = false;    ///< its file starts as N-Quads, and has had no directive so far
};

class ChunkCutter {
public:
    ChunkCutter(Stream& stream, std::string base, size_t chunkSize);

    /// Fills `chunk`, reusing its memory, or gives false at the end. Throws Error or Cancelled.
    bool next(Chunk& chunk);

private:
    struct Cut {
        size_t end = 0;
        bool inGraph = false;
        std::vector<std::string_view> directives;
    };
    std::optional<Cut> findCut(std::string_view text) const;

    Stream& m_stream;
    Names m_names;
    size_t m_chunkSize;
    std::string m_rest;
    qint64 m_line = 1;
    bool m_ended = false;
    std::optional<bool> m_expectsQuads; ///< decided at the first chunk
};

} // namespace carrel::rdf
