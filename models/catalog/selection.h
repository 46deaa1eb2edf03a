// A set of one catalog's publications, as one bit each. A plain value; any thread.
#pragma once

#include "models/catalog/ids.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace carrel {

class Selection {
public:
    Selection() = default;
    /// Empty, with room for the ids below `capacity`.
    explicit Selection(size_t capacity) : m_words((capacity + 63) / 64) {}
    Selection(size_t capacity, std::span<const PublicationId> ids);

    /// The ids below `capacity` for whose number `holds` is true.
    template <class Holds>
    static Selection where(uint32_t capacity, Holds holds)
    {
        Selection selection(capacity);
        for (uint32_t begin = 0; begin < capacity; begin += 64) {
            uint64_t bits = 0;
            for (uint32_t index = begin; index < capacity && index < begin + 64; ++index)
                bits |= uint64_t(holds(index)) << (index - begin);
            selection.m_words[begin / 64] = bits;
        }
        return selection;
    }

    /// Makes room for the ids below `capacity`, which is no less than it has.
    void widen(size_t capacity) { m_words.resize((capacity + 63) / 64); }
    void insert(PublicationId id) { m_words[indexOf(id) / 64] |= bit(id); }
    void insertRange(uint32_t begin, uint32_t end);
    void erase(PublicationId id) { m_words[indexOf(id) / 64] &= ~bit(id); }
    bool contains(PublicationId id) const
    {
        return indexOf(id) / 64 < m_words.size() && (m_words[indexOf(id) / 64] & bit(id));
    }

    size_t capacity() const { return m_words.size() * 64; }
    /// All its ids, or those from `begin` up to `end`.
    size_t count(size_t begin = 0, size_t end = SIZE_MAX) const;
    size_t countShared(const Selection& other) const;
    bool empty() const;
    /// In rising order.
    std::vector<PublicationId> ids() const;

    /// Visits its ids in rising order: all, or those from `begin` up to `end`.
    template <class Visit>
    void forEach(Visit visit, size_t begin = 0, size_t end = SIZE_MAX) const
    {
        end = std::min(end, capacity());
        for (size_t word = begin / 64; word * 64 < end; ++word)
            for (uint64_t bits = bitsBetween(word, begin, end); bits; bits &= bits - 1)
                visit(PublicationId(word * 64 + std::countr_zero(bits)));
    }

    Selection& operator&=(const Selection& other);
    Selection& operator|=(const Selection& other);
    Selection& operator-=(const Selection& other);
    bool operator==(const Selection&) const = default;

private:
    static uint64_t bit(PublicationId id) { return uint64_t(1) << indexOf(id) % 64; }
    uint64_t bitsBetween(size_t word, size_t begin, size_t end) const
    {
        uint64_t bits = m_words[word];
        if (word == begin / 64)
            bits &= UINT64_MAX << begin % 64;
        if (word == end / 64)
            bits &= ~(UINT64_MAX << end % 64);
        return bits;
    }

    std::vector<uint64_t> m_words;
};

} // namespace carrel
