// A step of building a segment: makes one publication of the records that describe it.
#pragma once

#include "models/catalog/segments/digest.h"

namespace carrel {

/// Whether records of one publication become one, and names join the people who have them.
enum class Merging { On, Off };

/// The publications before they are put in order. Records go by their numbers on the shelf.
struct Groups {
    Lists<uint32_t> members;
    std::vector<uint32_t> shown;         ///< a member, or a merged record after those of the sources
    std::vector<KeyAndTarget> nameClues; ///< to groups
};

/// Digests the shelf, and sets the tables' `ownRecords`, which it also puts on the shelf, and `aliases`,
/// whose targets are still records.
Groups mergeRecords(RecordShelf& shelf, Merging merging, Digests& digests, Tables& tables,
                    const Progress& progress);

/// Stands for the fact that two records of one publication call one author by a bare and a numbered name.
uint64_t nameClue(std::string_view bareName, std::string_view numberedName);
std::vector<uint64_t> nameCluesOf(std::span<const Record> records, const Record& whole);

} // namespace carrel
