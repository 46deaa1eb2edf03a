// What dblp's keys and its old addresses of people tell of authors. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel::reading {

struct AddressName {
    std::string name;
    bool repaired = false; ///< the address held UTF-8 that was misread as Mac OS Roman
};

/// The name that an author's address at L3S, or at dblp before it had pids, spells; nothing for other IRIs.
std::optional<AddressName> nameInAddress(std::string_view iri);

/// Moves the authors that the key names to the front, in its order, and tells whether it names any.
/// "KhanPZ22" is Khan and then authors whose surnames start with P and Z.
bool orderByKey(std::vector<Signature>& authors, std::string_view key);

} // namespace carrel::reading
