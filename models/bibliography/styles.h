// The built-in reference styles. Each gives one reference, with no number, as prose (see prose.h).
// Their words are English whatever the language of the window. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

std::string ieeeReference(const Record& record);
std::string acmReference(const Record& record);
/// `letter` tells apart the works of the same authors in one year: the "b" of "2020b".
std::string apaReference(const Record& record, std::string_view letter = {});

} // namespace carrel
