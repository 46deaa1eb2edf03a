#include "models/catalog/interner.h"

namespace carrel {

uint32_t Interner::add(std::string_view text, uint64_t hash)
{
    Shard& shard = m_shards[hash >> 58];
    const std::scoped_lock lock(shard.mutex);
    const auto [entry, added] = shard.numbers.try_emplace(hash >> 1);
    if (added) {
        entry.value() = m_count++;
        auto* copy = static_cast<char*>(shard.letters.allocate(text.size() + 1, 1));
        shard.texts.emplace_back(entry->second, std::string_view(copy, text.copy(copy, text.size())));
    }
    return entry->second;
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
