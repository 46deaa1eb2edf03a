// One entry in each of the formats that other programs read. Any thread.
#pragma once

#include "models/bibliography/entry.h"
#include "models/record/text/tex.h"

namespace carrel {

std::string bibtexEntry(const Entry& entry, TexDefinitions& definitions);
std::string biblatexEntry(const Entry& entry, TexDefinitions& definitions);
std::string risEntry(const Entry& entry);
/// One item of the array, with no line ending.
std::string cslJsonEntry(const Entry& entry);

} // namespace carrel
