// Sets of records to hold the output against real programs with.
#pragma once

#include "models/record/record.h"

namespace carrel::test {

/// Titles and names made of the pieces that break LaTeX.
std::vector<Record> hostileRecords(int count);
/// One record for each command of the table, in the place where it is used.
std::vector<Record> recordsWithEveryCommand();
/// The real papers of hpc-dl.ttl.
std::vector<Record> fieldRecords();
/// A record is as odd as the rarest character of its title and names.
std::vector<Record> oddestRecords(size_t count);

} // namespace carrel::test
