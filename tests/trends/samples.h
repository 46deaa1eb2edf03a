// Made-up records for the tests of trends.
#pragma once

#include "models/library/library.h"
#include "tests/support/samples.h"

#include <QRandomGenerator>

namespace carrel::test {

/// With undated records, an empty year, and records with no venue or no author.
inline std::vector<Record> randomPapers(quint32 seed, int count)
{
    const std::array words{"pipeline", "tensor", "gradient compression", "llm serving", "sparse",
                           "of",       "cache"};
    const std::array venues{"", "Alpha", "Beta", "Gamma \"G\"", "Delta", "=Sum, Inc."};
    const std::array years{0, 2015, 2016, 2018, 2019, 2020, 2021};
    QRandomGenerator random(seed);
    const auto any = [&](const auto& values) { return values[random.bounded(int(values.size()))]; };
    std::vector<Record> records;
    for (int index = 0; index < count; ++index) {
        std::string title = "n" + std::to_string(index);
        for (int word = 0; word < 3; ++word)
            title.append(" ").append(any(words));
        std::vector<std::string> authors;
        for (char initial = 'A'; initial <= 'Z'; ++initial)
            if (random.bounded(6 + initial - 'A') == 0)
                authors.push_back(initial + std::string("na Orun"));
        const int year = any(years);
        records.push_back(paper(title, authors, year, any(venues)));
        records.back().kind = any(std::array{Kind::Article, Kind::Inproceedings, Kind::Thesis, Kind::Book});
    }
    return records;
}

inline Snapshot snapshotOf(const std::vector<Record>& records)
{
    Snapshot snapshot;
    snapshot.catalog = Catalog::of(records);
    snapshot.topics = Topics(snapshot.catalog);
    return snapshot;
}

} // namespace carrel::test
