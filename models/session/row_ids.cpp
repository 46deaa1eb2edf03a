#include "models/session/row_ids.h"

namespace carrel {

uint32_t RowIds::operator[](int row) const
{
    return m_listing ? indexOf((*m_listing)[turned(row)]) : m_ids[turned(row)];
}

int RowIds::rowOf(uint32_t id) const
{
    if (m_listing) {
        const std::optional<size_t> row = m_listing->rowOf(PublicationId(id));
        return row ? turned(int(*row)) : -1;
    }
    const auto found = std::ranges::find(m_ids, id);
    return found == m_ids.end() ? -1 : turned(int(found - m_ids.begin()));
}

} // namespace carrel
