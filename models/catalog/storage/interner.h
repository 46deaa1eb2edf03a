// Numbers distinct texts from 0, for several threads at once. Texts are told apart by a 64-bit hash: among
// ten million, the odds that any two collide are 3 in a million.
#pragma once

#include "models/base/hash.h"
#include "models/catalog/storage/columns.h"

#include <array>
#include <atomic>
#include <memory_resource>
#include <mutex>
#include <vector>

namespace carrel {

class Interner {
    static constexpr int shardShift = 58;
    static constexpr size_t shardCount = size_t(1) << (64 - shardShift);

public:
    /// One thread's way in. Texts wait here under numbers of the batch's own, and go in together, since
    /// taking a lock for each would make the thread wait for memory each time.
    class Batch {
    public:
        uint32_t operator()(std::string_view text)
        {
            const uint64_t hash = hashOf(text) | 1;
            auto& [knownHash, number] = m_recent[(hash >> 1) % recentCount];
            if (knownHash != hash) {
                knownHash = hash;
                number = uint32_t(m_texts.size());
                m_texts.add(text);
                m_waiting[hash >> shardShift].push_back({hash, number});
            }
            return number;
        }

    private:
        friend Interner;
        static constexpr size_t recentCount = size_t(1) << 14;
        using Entries = std::vector<std::pair<uint64_t, uint32_t>>;
        Entries m_recent = Entries(recentCount);
        std::array<Entries, shardCount> m_waiting;
        Lists<char> m_texts;
    };

    /// For each number of the batch, the lasting one.
    std::vector<uint32_t> add(const Batch& batch);

    /// Adds the batch, and turns its numbers among `ids` into lasting ones.
    template <class Id>
    void add(const Batch& batch, std::vector<Id>& ids)
    {
        const std::vector<uint32_t> numbers = add(batch);
        for (Id& id : ids)
            id = size_t(id) < numbers.size() ? Id(numbers[size_t(id)]) : id;
    }

    /// By number. They last as long as the interner. Nothing may be added meanwhile.
    std::vector<std::string_view> texts() const;

private:
    struct alignas(64) Shard {
        std::mutex mutex;
        tsl::robin_map<uint64_t, uint32_t> numbers;
        std::pmr::monotonic_buffer_resource letters;
        std::vector<std::pair<uint32_t, std::string_view>> texts;
    };
    std::array<Shard, shardCount> m_shards;
    std::atomic<uint32_t> m_count = 0;
};

} // namespace carrel
