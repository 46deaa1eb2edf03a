#include "models/import/graph/graph.h"

#include "models/base/error.h"
#include "models/base/parallel.h"

#include <QDir>

#include <numeric>
#include <unistd.h>

namespace carrel::reading {

Graph::Graph(const QString& scratchFolder, size_t memoryBudget)
    : m_folder(scratchFolder.isEmpty() ? QDir::tempPath() : scratchFolder),
      m_memoryLeft(memoryBudget),
      m_file(m_folder + "/scratch-XXXXXX")
{
}

void Graph::fail() const
{
    throw ScratchFailure{Tr::tr("Cannot use a scratch file in %1: %2").arg(m_folder, qt_error_string(errno))};
}

/// On Linux the file has no name as long as none is asked for, so not even a crash leaves it behind.
size_t Graph::reserveInFile(size_t size)
{
    if (m_handle < 0) {
        if (!m_file.open())
            fail();
        m_handle = m_file.handle();
    }
    return std::exchange(m_fileSize, m_fileSize + size);
}

void Graph::add(size_t input, std::string_view block)
{
    if (block.empty())
        return;
    std::unique_lock lock(m_mutex);
    for (uint32_t offset = 0; offset < block.size();) {
        const auto head = valueAt<DescriptionHead>(block.data() + offset);
        if (head.key != 0)
            m_shards[head.key >> 56].entries.push_back(
                {head.key, uint32_t(m_blocks.size()), offset, head.leads, head.names});
        if (head.identifies && !head.leads)
            m_identifying[(head.key >> 1) % filterBits] = true;
        offset += head.size;
    }
    if (block.size() <= m_memoryLeft) {
        m_memoryLeft -= block.size();
        m_blocks.push_back({input, block.size(), std::string(block)});
        return;
    }
    size_t offset = reserveInFile(block.size());
    m_blocks.push_back({input, block.size(), {}, offset});
    lock.unlock();
    while (!block.empty()) {
        const ssize_t count = pwrite(m_handle, block.data(), block.size(), off_t(offset));
        if (count <= 0)
            fail();
        block.remove_prefix(count);
        offset += count;
    }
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

std::string_view Graph::read(const Block& block, size_t offset, size_t size, std::string& buffer) const
{
    size = std::min(size, block.size - offset);
    if (!block.bytes.empty())
        return {block.bytes.data() + offset, size};
    buffer.resize(size);
    if (pread(m_handle, buffer.data(), size, off_t(block.fileOffset + offset)) != ssize_t(size))
        fail();
    return buffer;
}

std::string_view Graph::block(uint32_t block, std::string& buffer) const
{
    return read(m_blocks[block], 0, m_blocks[block].size, buffer);
}

std::string_view Graph::description(uint32_t block, uint32_t offset, std::string& buffer) const
{
    constexpr size_t usualSize = 256;
    const std::string_view start = read(m_blocks[block], offset, usualSize, buffer);
    const size_t size = valueAt<DescriptionHead>(start).size;
    return size <= start.size() ? start.substr(0, size) : read(m_blocks[block], offset, size, buffer);
}

} // namespace carrel::reading
