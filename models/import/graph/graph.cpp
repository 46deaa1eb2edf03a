#include "models/import/graph/graph.h"

#include "models/base/parallel.h"

#include <numeric>

namespace carrel::reading {

void Graph::add(size_t input, std::string_view block)
{
    if (block.empty())
        return;
    Spool::Piece piece = m_spool.put(block);
    const std::scoped_lock lock(m_mutex);
    for (uint32_t offset = 0; offset < block.size();) {
        const auto head = valueAt<DescriptionHead>(block.data() + offset);
        if (head.key != 0)
            m_shards[head.key >> 56].entries.push_back(
                {head.key, uint32_t(m_blocks.size()), offset, head.leads, head.names});
        if (head.identifies && !head.leads)
            m_identifying[(head.key >> 1) % filterBits] = true;
        offset += head.size;
    }
    m_blocks.push_back({input, std::move(piece)});
}

void Graph::seal(const std::vector<bool>& dropped)
{
    parallelFor(m_shards.size(), [&](size_t index, unsigned) {
        Shard& shard = m_shards[index];
        std::erase_if(shard.entries, [&](const Entry& entry) { return dropped[inputOf(entry.block)]; });
        std::ranges::sort(shard.entries, [](const Entry& a, const Entry& b) {
            return a.key != b.key ? a.key < b.key : a.leads > b.leads;
        });
        shard.starts.resize(shard.entries.size() / 2 + 2);
        for (const Entry& entry : shard.entries)
            ++shard.starts[shard.bucketOf(entry.key) + 1];
        std::partial_sum(shard.starts.begin(), shard.starts.end(), shard.starts.begin());
    });
}

std::span<const Graph::Entry> Graph::entriesOf(uint64_t key) const
{
    const Shard& shard = m_shards[key >> 56];
    const size_t bucket = shard.bucketOf(key);
    const Entry* first = shard.entries.data();
    return std::ranges::equal_range(first + shard.starts[bucket], first + shard.starts[bucket + 1], key, {},
                                    &Entry::key);
}

std::string_view Graph::block(uint32_t block, std::string& buffer) const
{
    return m_spool.get(m_blocks[block].piece, buffer);
}

std::string_view Graph::description(uint32_t block, uint32_t offset, std::string& buffer) const
{
    constexpr size_t usualSize = 256;
    const std::string_view start = m_spool.get(m_blocks[block].piece, offset, usualSize, buffer);
    const size_t size = valueAt<DescriptionHead>(start).size;
    return size <= start.size() ? start.substr(0, size)
                                : m_spool.get(m_blocks[block].piece, offset, size, buffer);
}

} // namespace carrel::reading
