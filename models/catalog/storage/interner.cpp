#include "models/catalog/storage/interner.h"

namespace carrel {

std::vector<uint32_t> Interner::add(const Batch& batch)
{
    std::vector<uint32_t> numbers(batch.m_texts.size());
    for (size_t index = 0; index < shardCount; ++index) {
        Shard& shard = m_shards[index];
        const std::scoped_lock lock(shard.mutex);
        for (const auto& [hash, own] : batch.m_waiting[index]) {
            const auto [entry, added] = shard.numbers.try_emplace(hash >> 1);
            if (added) {
                entry.value() = m_count++;
                const std::string_view text = batch.m_texts.text(own);
                auto* copy = static_cast<char*>(shard.letters.allocate(text.size() + 1, 1));
                shard.texts.emplace_back(entry->second, std::string_view(copy, text.copy(copy, text.size())));
            }
            numbers[own] = entry->second;
        }
    }
    return numbers;
}

std::vector<std::string_view> Interner::texts() const
{
    std::vector<std::string_view> all(m_count);
    for (const Shard& shard : m_shards)
        for (const auto& [number, text] : shard.texts)
            all[number] = text;
    return all;
}

} // namespace carrel
