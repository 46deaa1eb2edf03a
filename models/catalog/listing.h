// A selection in the usual order: newest first, and then by title. Its ids are never written out, because for
// millions that takes too long to do for each keystroke. A plain value, which reads no catalog once it is
// made; any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

class Listing {
public:
    Listing(const Catalog& catalog, std::shared_ptr<const Selection> selection);

    size_t size() const { return m_countsBefore.back() + m_inserted.size(); }
    PublicationId operator[](size_t row) const;
    std::optional<size_t> rowOf(PublicationId id) const;
    /// For two listings of one catalog.
    bool operator==(const Listing& other) const { return *m_selection == *other.m_selection; }

private:
    /// The first publications of a catalog are in order by their ids. Each later one has a place among them.
    struct Inserted {
        PublicationId id;
        uint32_t place;
    };

    /// How many selected publications have ids below `place`.
    size_t countBefore(uint32_t place) const;
    size_t rowOfInserted(size_t index) const { return countBefore(m_inserted[index].place) + index; }

    std::shared_ptr<const Selection> m_selection;
    uint32_t m_inOrder;                   ///< the number of those first publications
    std::vector<uint32_t> m_countsBefore; ///< by stretch of their ids, and last the count of all
    std::vector<Inserted> m_inserted;
};

} // namespace carrel
