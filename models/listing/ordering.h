// Puts a selection in order. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <functional>

namespace carrel {

/// Text that sorts as its publication should.
using SortText = std::function<std::string(PublicationId)>;

/// Years run from the newest. Publications that tie stay newest first, then by title.
enum class SortField { Year, Title, Author, Venue, Type, Pages, Doi, Key };
inline constexpr auto sortFieldNames =
    std::to_array<std::string_view>({"year", "title", "author", "venue", "type", "pages", "doi", "key"});

std::vector<PublicationId> ordered(const Catalog& catalog, const Selection& selection,
                                   SortField field = SortField::Year, const Progress& progress = {});

/// A stable sort, with empty texts last.
void sortByText(std::vector<PublicationId>& ids, const SortText& textOf, const Progress& progress);

/// A number as text that sorts as the number does.
std::string sortText(uint32_t number);

} // namespace carrel
