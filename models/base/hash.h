// The one hash of text and bytes, the same on every machine, and a map that uses it. Any thread.
#pragma once

// Most of what is hashed is a word, for which the call would cost as much as the hash.
#define XXH_INLINE_ALL
#include <tsl/robin_map.h>
#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace carrel {

inline uint64_t hashOf(std::string_view bytes, uint64_t seed = 0)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

struct TextHash {
    using is_transparent = void;
    size_t operator()(std::string_view text) const { return hashOf(text); }
};

/// Keyed by `std::string` or `std::string_view`, and searched with either.
template <class Key, class Value>
using TextMap = tsl::robin_map<Key, Value, TextHash, std::equal_to<>>;

} // namespace carrel
