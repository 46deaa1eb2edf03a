// Turns a patch into a small segment. Any thread.
#pragma once

#include "models/catalog/patching/people_patch.h"

namespace carrel {

/// Writes the segment that makes the catalog `below` one of exactly `sources`. Throws TooLargeToPatch.
void buildSmallSegment(const Stack& below, const SourceList& sources, const ByteSink& sink,
                       const Progress& progress);

/// Writes the segment of a patch of amendments. `name` tells them from any others.
void buildSmallSegment(Patch& patch, const PeopleVerdicts& verdicts, uint64_t name, const ByteSink& sink);

uint64_t stampOnTopOf(const Stack& below, uint64_t name);

} // namespace carrel
