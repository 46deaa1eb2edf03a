// A step of building a segment: puts its publications in order, and indexes what their records say.
#pragma once

#include "models/catalog/segments/merging.h"

namespace carrel {

/// By publication, what is left for the steps that decide on people and venues.
struct Numbered {
    std::vector<uint32_t> groups;
    Lists<uint32_t> signatures;     ///< numbers of `Digests::signatures`
    std::vector<uint32_t> mentions; ///< numbers of `Digests::venues`
};

/// Fills the tables that go by publication, but for authors and labels, and sets `nameClues`.
Numbered numberPublications(const RecordShelf& shelf, const Digests& digests, Groups groups, Tables& tables,
                            const Progress& progress);

/// Indexes titles and abstracts, and turns the targets of aliases from records into publications. Gives the
/// publication of each record.
std::vector<uint32_t> indexPublications(const RecordShelf& shelf, Tables& tables, const Progress& progress);

/// Publications are listed from the lowest age on.
inline uint16_t ageOf(int year)
{
    return uint16_t(INT16_MAX - std::max(year, 0));
}

/// The order of two encoded records whose titles have the same words.
bool winsTieOfTitles(std::string_view record, std::string_view other);

} // namespace carrel
