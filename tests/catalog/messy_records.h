// Made-up records that are hard on a catalog: they repeat each other in part, and share few names and venues
// in many spellings.
#pragma once

#include "models/record/record.h"

#include <random>

namespace carrel::test {

class MessyRecords {
public:
    explicit MessyRecords(std::mt19937& random);

    /// Of a new publication, or another description or version of an earlier one.
    Record next();
    std::vector<Record> next(size_t count);
    /// With one thing changed, as a user might correct it.
    Record altered(Record record);

private:
    bool onceIn(unsigned times) { return m_random() % times == 0; }
    std::string pick(std::initializer_list<const char*> choices);
    Record fresh();
    Signature signature();
    void nameVenue(Record& record);

    std::mt19937& m_random;
    unsigned m_people;        ///< how many different names there are
    bool m_hasManyEditorials; ///< so many that their probe is crowded
    std::vector<Record> m_made;
};

} // namespace carrel::test
