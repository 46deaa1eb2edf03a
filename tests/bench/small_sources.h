// Makes small files of records that are like those of a library, for the sections that add sources.
#pragma once

#include "models/catalog/catalog.h"

#include <random>

namespace carrel::bench {

class SmallSources {
public:
    explicit SmallSources(Catalog catalog) : m_catalog(std::move(catalog)) {}

    /// As a download from dblp: papers that the library lacks, by people whom it has.
    QByteArray turtle(size_t records);
    /// As a user's bibliography: every other entry is a paper that the library has.
    QByteArray cslJson(size_t records);

private:
    Record known();
    Record fresh();

    Catalog m_catalog;
    std::mt19937 m_random{std::random_device()()};
};

} // namespace carrel::bench
