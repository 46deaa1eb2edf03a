// Made-up papers for the tests of co-author maps.
#pragma once

#include "tests/support/samples.h"

#include <random>

namespace carrel::test {

inline Record paperBy(const std::vector<std::string>& authors, const std::string& title, int year = 2020)
{
    return paper(title, authors, year, {});
}

inline std::string memberName(size_t group, size_t member)
{
    return "Group" + std::to_string(group) + " Member" + std::to_string(member);
}

/// Groups of `size` people. Each writes on its own subject, and now and then with somebody of another.
inline std::vector<Record> groupPapers(unsigned seed, size_t groups, size_t size, size_t count)
{
    static constexpr std::array subjects{"Gradient Compression", "GPU Kernels", "Checkpoints", "Storage"};
    std::mt19937 random(seed);
    std::vector<Record> records;
    for (size_t index = 0; index < count; ++index) {
        const size_t group = index % groups;
        std::vector<std::string> authors(1 + random() % 5);
        for (std::string& name : authors)
            name = memberName(random() % 25 ? group : random() % groups, random() % size);
        records.push_back(paperBy(authors,
                                  std::string("Efficient ") + subjects[group % subjects.size()] +
                                      " for Deep Learning: " + std::to_string(index),
                                  random() % 10 ? int(2015 + random() % 10) : 0));
    }
    return records;
}

} // namespace carrel::test
