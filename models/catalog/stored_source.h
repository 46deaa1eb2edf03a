// The records of one source, as a catalog is given them. Any thread.
#pragma once

#include "models/catalog/storage/record_pack.h"

namespace carrel {

struct StoredSource {
    /// The same for as long as the records are, and no other source's. 0 for one that cannot be read.
    uint64_t id = 0;
    RecordPack records;
};

using SourceList = std::vector<StoredSource>;

} // namespace carrel
