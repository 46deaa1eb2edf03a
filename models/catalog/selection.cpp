#include "models/catalog/selection.h"

#include <algorithm>

namespace carrel {

Selection::Selection(size_t capacity, std::span<const PublicationId> ids) : Selection(capacity)
{
    for (const PublicationId id : ids)
        insert(id);
}

void Selection::insertRange(uint32_t begin, uint32_t end)
{
    for (; begin < end && begin % 64 != 0; ++begin)
        insert(PublicationId(begin));
    for (; begin + 64 <= end; begin += 64)
        m_words[begin / 64] = UINT64_MAX;
    for (; begin < end; ++begin)
        insert(PublicationId(begin));
}

// Baseline x86-64 has no instruction to count bits, though every processor in use does.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
[[gnu::target_clones("popcnt", "default")]]
#endif
static size_t sharedBits(const uint64_t* ours, const uint64_t* theirs, size_t words)
{
    size_t count = 0;
    for (size_t word = 0; word < words; ++word)
        count += std::popcount(ours[word] & theirs[word]);
    return count;
}

size_t Selection::count(size_t begin, size_t end) const
{
    end = std::min(end, capacity());
    if (begin >= end)
        return 0;
    const size_t first = begin / 64;
    const size_t last = (end - 1) / 64;
    size_t count = std::popcount(bitsBetween(first, begin, end));
    if (last > first) {
        const uint64_t* between = m_words.data() + first + 1;
        count +=
            sharedBits(between, between, last - first - 1) + std::popcount(bitsBetween(last, begin, end));
    }
    return count;
}

size_t Selection::countShared(const Selection& other) const
{
    return sharedBits(m_words.data(), other.m_words.data(), std::min(m_words.size(), other.m_words.size()));
}

bool Selection::empty() const
{
    return std::ranges::all_of(m_words, [](uint64_t bits) { return bits == 0; });
}

std::vector<PublicationId> Selection::ids() const
{
    std::vector<PublicationId> ids;
    ids.reserve(count());
    forEach([&](PublicationId id) { ids.push_back(id); });
    return ids;
}

Selection& Selection::operator&=(const Selection& other)
{
    for (size_t word = 0; word < m_words.size(); ++word)
        m_words[word] &= word < other.m_words.size() ? other.m_words[word] : 0;
    return *this;
}

Selection& Selection::operator|=(const Selection& other)
{
    m_words.resize(std::max(m_words.size(), other.m_words.size()));
    for (size_t word = 0; word < other.m_words.size(); ++word)
        m_words[word] |= other.m_words[word];
    return *this;
}

Selection& Selection::operator-=(const Selection& other)
{
    for (size_t word = 0; word < std::min(m_words.size(), other.m_words.size()); ++word)
        m_words[word] &= ~other.m_words[word];
    return *this;
}

} // namespace carrel
