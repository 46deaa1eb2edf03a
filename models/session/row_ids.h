// The id in each row of a listing. A plain value; any thread.
#pragma once

#include "models/catalog/selection.h"

#include <memory>

namespace carrel {

class RowIds {
public:
    RowIds() = default;
    explicit RowIds(std::vector<uint32_t> ids) : m_ids(std::move(ids)), m_size(int(m_ids.size())) {}
    /// A selection in the order of its ids, which are never written out: for millions that takes too long
    /// to do for each keystroke.
    explicit RowIds(std::shared_ptr<const Selection> selection);

    void reverse() { m_reversed = !m_reversed; }

    int size() const { return m_size; }
    uint32_t operator[](int row) const;
    /// -1 if it has none.
    int rowOf(uint32_t id) const;
    bool operator==(const RowIds& other) const;

private:
    int turned(int row) const { return m_reversed ? m_size - 1 - row : row; }

    std::vector<uint32_t> m_ids;
    std::shared_ptr<const Selection> m_selection;
    std::vector<int> m_before; ///< how many of the selection come before each stretch of ids
    int m_size = 0;
    bool m_reversed = false;
};

} // namespace carrel
