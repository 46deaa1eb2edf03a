// Tells what a file is from its first bytes, whatever it is called. Any thread.
#pragma once

#include "models/base/error.h"

#include <string_view>

namespace carrel::reading {

enum class Format { Turtle, RdfXml, PropertyPage, StrippedTriples, CslJson, Bibtex };

/// The input is of a kind that holds no bibliography, which is no fault in a file from a folder.
class NotBibliography : public Error {
    using Error::Error;
};

/// How much of a file `formatOf` should be given.
constexpr size_t formatHeadSize = 1 << 16;

/// Turtle stands for TriG, N-Triples and N-Quads too. Throws an Error that says what else the file is.
Format formatOf(std::string_view head);

} // namespace carrel::reading
