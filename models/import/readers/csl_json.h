// Reads a user's own bibliography as CSL-JSON: a list of items, or one item. Any thread.
#pragma once

#include "models/import/reader.h"

namespace carrel::reading {

/// Any JSON but JSON-LD may be CSL, which has no sign of its own.
Sniffed sniffCslJson(const Head& head);
void readCslJson(rdf::Stream& stream, ReaderSink& sink);

bool isJsonLd(const Head& head);

} // namespace carrel::reading
