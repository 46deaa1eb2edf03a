// The id in each row of a table. A plain value; any thread.
#pragma once

#include "models/catalog/listing.h"

namespace carrel {

class RowIds {
public:
    RowIds() = default;
    explicit RowIds(std::vector<uint32_t> ids) : m_ids(std::move(ids)), m_size(int(m_ids.size())) {}
    explicit RowIds(Listing listing) : m_listing(std::move(listing)), m_size(int(m_listing->size())) {}

    void reverse() { m_reversed = !m_reversed; }

    int size() const { return m_size; }
    uint32_t operator[](int row) const;
    /// -1 if it has none.
    int rowOf(uint32_t id) const;
    bool operator==(const RowIds& other) const = default;

private:
    int turned(int row) const { return m_reversed ? m_size - 1 - row : row; }

    std::vector<uint32_t> m_ids;
    std::optional<Listing> m_listing; ///< in the place of `m_ids`
    int m_size = 0;
    bool m_reversed = false;
};

} // namespace carrel
