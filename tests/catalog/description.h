// All that a catalog says, as lines of text in which no id shows.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel::test {

QStringList describe(const Catalog& catalog);

} // namespace carrel::test
