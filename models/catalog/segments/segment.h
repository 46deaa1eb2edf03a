// One built catalog, read through its own ids. A Catalog is a large one with a small one laid over it.
// Immutable; any thread.
#pragma once

#include "models/catalog/segments/build.h"
#include "models/catalog/segments/tables.h"

namespace carrel {

class Segment : public TablesOf<Column> {
public:
    /// `pack` was built from `shelf`.
    Segment(const std::shared_ptr<const Pack>& pack, RecordShelf shelf);
    static std::shared_ptr<const Segment> inMemory(RecordShelf shelf, Merging merging,
                                                   const Progress& progress = {});

    uint32_t size() const { return uint32_t(years.size()); }
    /// Its last pack is the catalog's own.
    const RecordShelf& shelf() const { return m_shelf; }
    std::string_view bytes(uint32_t publication) const { return m_shelf.bytes(records[publication].front()); }

    Record record(uint32_t publication) const;
    Person person(uint32_t index) const;
    Venue venue(uint32_t index) const;

    /// The people who have exactly that name, or had it on some publication.
    std::vector<uint32_t> peopleNamed(std::string_view name) const;
    std::span<const Alias> aliasesWith(uint64_t hash) const;
    std::vector<uint32_t> find(std::string_view alias) const;
    /// Adds the matches to `selection`, with `offset` added to their ids.
    void match(SearchField field, const Phrase& phrase, uint32_t offset, Selection& selection) const;
    /// The labels of a venue, which are a range.
    std::pair<uint32_t, uint32_t> labelsOf(VenueId venue) const;
    /// The publications of the years from `first` to `last`, which are a range of ids.
    std::pair<uint32_t, uint32_t> ofYears(int first, int last) const;

private:
    RecordShelf m_shelf;
};

} // namespace carrel
