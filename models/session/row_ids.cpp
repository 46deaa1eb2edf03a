#include "models/session/row_ids.h"

#include <algorithm>

namespace carrel {

constexpr size_t stretchOfIds = 1'024;

RowIds::RowIds(std::shared_ptr<const Selection> selection) : m_selection(std::move(selection))
{
    for (size_t begin = 0; begin < m_selection->capacity(); begin += stretchOfIds) {
        m_before.push_back(m_size);
        m_size += int(m_selection->count(begin, begin + stretchOfIds));
    }
}

uint32_t RowIds::operator[](int row) const
{
    row = turned(row);
    if (!m_selection)
        return m_ids[row];
    const size_t stretch = std::ranges::upper_bound(m_before, row) - m_before.begin() - 1;
    uint32_t found = 0;
    m_selection->forEach(
        [&, at = m_before[stretch]](PublicationId id) mutable { found = at++ == row ? indexOf(id) : found; },
        stretch * stretchOfIds, (stretch + 1) * stretchOfIds);
    return found;
}

int RowIds::rowOf(uint32_t id) const
{
    if (!m_selection) {
        const auto found = std::ranges::find(m_ids, id);
        return found == m_ids.end() ? -1 : turned(int(found - m_ids.begin()));
    }
    if (!m_selection->contains(PublicationId(id)))
        return -1;
    const size_t stretch = id / stretchOfIds;
    int row = m_before[stretch];
    m_selection->forEach([&](PublicationId other) { row += indexOf(other) < id; }, stretch * stretchOfIds,
                         (stretch + 1) * stretchOfIds);
    return turned(row);
}

bool RowIds::operator==(const RowIds& other) const
{
    return m_size == other.m_size && m_reversed == other.m_reversed && m_ids == other.m_ids &&
           (!m_selection || !other.m_selection || *m_selection == *other.m_selection);
}

} // namespace carrel
