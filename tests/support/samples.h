// Made-up records to test with.
#pragma once

#include "models/catalog/catalog.h"

#include <QStringList>

#include <random>

namespace carrel::test {

/// A conference paper by those authors, in known order.
Record paper(std::string title, const std::vector<std::string>& authors, int year = 2020,
             std::string venue = "WXY");

/// Records with few distinct words, names and venues, so that queries hit and records collide.
std::vector<Record> randomRecords(std::mt19937& random, size_t count);

/// In dblp's vocabulary. The records' text must need no escaping.
QByteArray turtleOf(std::span<const Record> records);

/// Sorted.
QStringList titlesOf(const Catalog& catalog, const Selection& selection);

} // namespace carrel::test
