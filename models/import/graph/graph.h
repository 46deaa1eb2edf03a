// All descriptions of one import, found by node. The blocks themselves wait in a spool.
// Any number of threads may add to it at once and, after `seal`, read it.
#pragma once

#include "models/import/graph/description.h"
#include "models/import/spool.h"

#include <mutex>
#include <span>

namespace carrel::reading {

class Graph {
public:
    /// Where a node is described.
    struct Entry {
        uint64_t key;
        uint32_t block;
        uint32_t offset : 30;
        uint32_t leads : 1;
        uint32_t names : 1;
    };

    explicit Graph(Spool& spool) : m_spool(spool) {}

    void add(size_t input, std::string_view block);
    /// Forgets the inputs that are `dropped`, and sorts the index.
    void seal(const std::vector<bool>& dropped);

    size_t blockCount() const { return m_blocks.size(); }
    size_t inputOf(uint32_t block) const { return m_blocks[block].input; }
    /// Those that lead come first.
    std::span<const Entry> entriesOf(uint64_t key) const;

    /// False if the node surely gives no person's ORCID or pid. Far quicker than looking.
    bool mayIdentify(uint64_t key) const { return m_identifying[(key >> 1) % filterBits]; }

    // These two give a view of the graph's own memory or of `buffer`.
    std::string_view block(uint32_t block, std::string& buffer) const;
    std::string_view description(uint32_t block, uint32_t offset, std::string& buffer) const;

private:
    static constexpr size_t filterBits = 1 << 23;

    struct Block {
        size_t input = 0;
        Spool::Piece piece;
    };
    /// The entries whose keys start with one byte, and where those with each run of further bits start.
    struct Shard {
        std::vector<Entry> entries;
        std::vector<uint32_t> starts;

        /// Scales the 32 bits after the key's first byte to the number of buckets.
        size_t bucketOf(uint64_t key) const
        {
            const uint64_t bits = uint32_t(key >> 24);
            return (bits * (starts.size() - 1)) >> 32;
        }
    };

    Spool& m_spool;
    std::mutex m_mutex;
    std::vector<Block> m_blocks;
    std::array<Shard, 256> m_shards;
    std::vector<bool> m_identifying = std::vector<bool>(filterBits);
};

} // namespace carrel::reading
