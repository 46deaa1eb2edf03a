// Puts a selection in order. Any thread.
#pragma once

#include "models/base/parallel.h"
#include "models/catalog/catalog.h"
#include "models/catalog/storage/columns.h"

namespace carrel {

/// Years run from the newest. Publications that tie stay newest first, then by title.
enum class SortField { Year, Title, Author, Venue, Type, Pages, Doi, Key };
inline constexpr auto sortFieldNames =
    std::to_array<std::string_view>({"year", "title", "author", "venue", "type", "pages", "doi", "key"});

std::vector<PublicationId> ordered(const Catalog& catalog, const Selection& selection,
                                   SortField field = SortField::Year, const Progress& progress = {});

/// The order of `SortField::Year`, which settles ties between publications in any catalog alike.
bool isListedBefore(const Catalog& catalog, PublicationId one, PublicationId other);
std::vector<PublicationId> inListingOrder(const Catalog& catalog, std::vector<PublicationId> ids);
/// The same for people and venues, by their names.
bool isNamedBefore(const Catalog& catalog, PersonId one, PersonId other);
bool isNamedBefore(const Catalog& catalog, VenueId one, VenueId other);

inline bool emptyLast(std::string_view a, std::string_view b)
{
    return !a.empty() && (b.empty() || a < b);
}

/// A stable sort by `textOf(id)`, with empty texts last.
template <class Id, class TextOf>
void sortByText(std::vector<Id>& ids, const TextOf& textOf, const Progress& progress)
{
    // The texts lie end to end: tidying up after a million small strings would stall the window's thread.
    constexpr size_t grain = 4'096;
    std::vector<Lists<char>> parts(ids.size() / grain + 1);
    std::vector<std::pair<std::string_view, uint32_t>> texts(ids.size());
    parallelRanges(ids.size(), grain, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        Lists<char> part;
        for (size_t at = begin; at < end; ++at)
            part.add(textOf(ids[at]));
        const Lists<char>& kept = parts[begin / grain] = std::move(part);
        for (size_t at = begin; at < end; ++at)
            texts[at] = {kept.text(at - begin), at};
    });
    parallelSort(
        texts,
        [](const auto& a, const auto& b) {
            return a.first == b.first ? a.second < b.second : emptyLast(a.first, b.first);
        },
        progress);
    const std::vector<Id> unsorted = ids;
    std::ranges::transform(texts, ids.begin(), [&](const auto& text) { return unsorted[text.second]; });
}

/// A number as text that sorts as the number does.
std::string sortText(uint32_t number);

} // namespace carrel
