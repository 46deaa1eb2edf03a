// All descriptions of one import, found by node. The first blocks stay in memory and the rest go to a file.
// Any number of threads may add to it at once and, after `seal`, read it.
#pragma once

#include "models/import/graph/description.h"

#include <QTemporaryFile>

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

    /// The scratch file cannot be used, which is no fault of any input.
    struct ScratchFailure {
        QString message;
    };

    Graph(const QString& scratchFolder, size_t memoryBudget);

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
        size_t size = 0;
        std::string bytes; ///< empty if it is in the file
        size_t fileOffset = 0;
    };
    /// The entries whose keys start with one byte, and where those with each run of further bits start.
    struct Shard {
        std::vector<Entry> entries;
        std::vector<uint32_t> starts;
        size_t bucketOf(uint64_t key) const { return (key << 8 >> 32) * (starts.size() - 1) >> 32; }
    };

    size_t reserveInFile(size_t size);
    std::string_view read(const Block& block, size_t offset, size_t size, std::string& buffer) const;
    [[noreturn]] void fail() const;

    QString m_folder;
    size_t m_memoryLeft;
    std::mutex m_mutex;
    QTemporaryFile m_file;
    int m_handle = -1;
    size_t m_fileSize = 0;
    std::vector<Block> m_blocks;
    std::array<Shard, 256> m_shards;
    std::vector<bool> m_identifying = std::vector<bool>(filterBits);
};

} // namespace carrel::reading
