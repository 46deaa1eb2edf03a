// Finds numbers by a hash, with one or two reads of a large file. Any thread.
#pragma once

#include "models/catalog/storage/columns.h"

#include <bit>

namespace carrel {

/// A number of lists for so many hashes that a list is quickly gone through.
inline size_t bucketCountFor(size_t hashes)
{
    constexpr size_t usualBucketSize = 32;
    return hashes / usualBucketSize + 1;
}

/// Buckets are in the order of their hashes.
inline size_t bucketOf(uint64_t hash, size_t bucketCount)
{
    return ((hash >> 32) * bucketCount) >> 32;
}

struct Keyed {
    uint32_t check; ///< the half of the hash that did not choose the bucket
    uint32_t target;
};

template <template <class> class Array>
using KeyIndexOf = Lists<Keyed, Array>;

using KeyAndTarget = std::pair<uint64_t, uint32_t>;

inline KeyIndexOf<Vector> keyIndexOf(std::span<const KeyAndTarget> entries)
{
    const size_t buckets = bucketCountFor(entries.size());
    KeyIndexOf<Vector> index;
    index.starts.resize(buckets + 1);
    for (const auto& [key, target] : entries)
        ++index.starts[bucketOf(key, buckets) + 1];
    std::inclusive_scan(index.starts.begin(), index.starts.end(), index.starts.begin());
    std::vector<uint32_t> next = index.starts;
    index.values.resize(entries.size());
    for (const auto& [key, target] : entries)
        index.values[next[bucketOf(key, buckets)]++] = {uint32_t(key), target};
    return index;
}

/// Calls `visit` with each target of the key.
template <class Visit>
void forEachTarget(const KeyIndexOf<Column>& index, uint64_t key, Visit visit)
{
    for (const Keyed& entry : index[bucketOf(key, index.size())])
        if (entry.check == uint32_t(key))
            visit(entry.target);
}

} // namespace carrel
