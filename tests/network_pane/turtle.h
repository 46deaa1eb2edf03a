// Made-up papers as a file to import.
#pragma once

#include "tests/network/papers.h"

namespace carrel::test {

inline std::string turtleOf(const std::vector<Record>& records)
{
    std::string turtle = "@prefix d: <https://dblp.org/rdf/schema#> .\n";
    for (const Record& record : records) {
        turtle += "<https://dblp.org/rec/conf/x/P" + std::to_string(&record - records.data()) +
                  "> a d:Inproceedings; d:title \"" + record.title + '"';
        if (record.year)
            turtle += "; d:yearOfPublication \"" + std::to_string(record.year) + '"';
        for (size_t index = 0; index < record.authors.size(); ++index)
            turtle += "; d:hasSignature [ a d:AuthorSignature; d:signatureOrdinal " +
                      std::to_string(index + 1) + "; d:signatureDblpName \"" + record.authors[index].name +
                      "\" ]";
        turtle += " .\n";
    }
    return turtle;
}

} // namespace carrel::test
