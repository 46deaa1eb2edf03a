// Numbers distinct texts from 0, for several threads at once. Texts are told apart by a 64-bit hash: among
// ten million, the odds that any two collide are 3 in a million.
#pragma once

#include "models/base/hash.h"

#include <array>
#include <atomic>
#include <memory_resource>
#include <mutex>
#include <vector>

namespace carrel {

class Interner {
public:
    /// One thread's way in. It remembers recent texts, so that common ones take no lock.
    class Port {
    public:
        explicit Port(Interner& interner) : m_interner(&interner), m_recent(recentCount) {}

        uint32_t operator()(std::string_view text)
        {
            const uint64_t hash = hashOf(text) | 1;
            auto& [knownHash, number] = m_recent[(hash >> 1) % recentCount];
            if (knownHash != hash) {
                knownHash = hash;
                number = m_interner->add(text, hash);
            }
            return number;
        }

    private:
        static constexpr size_t recentCount = size_t(1) << 15;
        Interner* m_interner;
        std::vector<std::pair<uint64_t, uint32_t>> m_recent;
    };

    /// By number. They last as long as the interner. No port may be in use meanwhile.
    std::vector<std::string_view> texts() const;

private:
    uint32_t add(std::string_view text, uint64_t hash);

    struct alignas(64) Shard {
        std::mutex mutex;
        tsl::robin_map<uint64_t, uint32_t> numbers;
        std::pmr::monotonic_buffer_resource letters;
        std::vector<std::pair<uint32_t, std::string_view>> texts;
    };
    std::array<Shard, 64> m_shards;
    std::atomic<uint32_t> m_count = 0;
};

} // namespace carrel
