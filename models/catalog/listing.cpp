#include "models/catalog/listing.h"

#include "models/catalog/segments/stack.h"

namespace carrel {

constexpr uint32_t stretchOfIds = 1'024;

Listing::Listing(const Catalog& catalog, std::shared_ptr<const Selection> selection)
    : m_selection(std::move(selection)), m_inOrder(catalog.stack().large().size()), m_countsBefore{0}
{
    for (uint32_t begin = 0; begin < m_inOrder; begin += stretchOfIds) {
        const size_t count = m_selection->count(begin, std::min(begin + stretchOfIds, m_inOrder));
        m_countsBefore.push_back(m_countsBefore.back() + uint32_t(count));
    }
    for (const PublicationId id : catalog.stack().smallOnesInOrder())
        if (m_selection->contains(id)) {
            // Places may fall back past hidden publications, which changes no row.
            const uint32_t lastPlace = m_inserted.empty() ? 0 : m_inserted.back().place;
            m_inserted.push_back({id, std::max(lastPlace, catalog.stack().placeOf(id))});
        }
}

size_t Listing::countBefore(uint32_t place) const
{
    const uint32_t stretch = place / stretchOfIds;
    return m_countsBefore[stretch] + m_selection->count(stretch * stretchOfIds, place);
}

PublicationId Listing::operator[](size_t row) const
{
    const auto indices = std::views::iota(size_t(0), m_inserted.size());
    const size_t insertedBefore =
        std::ranges::partition_point(indices, [&](size_t index) { return rowOfInserted(index) < row; }) -
        indices.begin();
    if (insertedBefore < m_inserted.size() && rowOfInserted(insertedBefore) == row)
        return m_inserted[insertedBefore].id;

    const size_t rank = row - insertedBefore;
    const size_t stretch = std::ranges::upper_bound(m_countsBefore, rank) - m_countsBefore.begin() - 1;
    size_t passed = m_countsBefore[stretch];
    PublicationId found{};
    const auto pass = [&](PublicationId id) {
        if (passed++ == rank)
            found = id;
    };
    m_selection->forEach(pass, stretch * stretchOfIds, (stretch + 1) * stretchOfIds);
    return found;
}

std::optional<size_t> Listing::rowOf(PublicationId id) const
{
    if (!m_selection->contains(id))
        return {};
    if (indexOf(id) >= m_inOrder)
        return rowOfInserted(std::ranges::find(m_inserted, id, &Inserted::id) - m_inserted.begin());
    const auto firstAfter = std::ranges::upper_bound(m_inserted, indexOf(id), {}, &Inserted::place);
    return countBefore(indexOf(id)) + (firstAfter - m_inserted.begin());
}

} // namespace carrel
