#include "models/catalog/ordering.h"

#include "models/base/text.h"
#include "models/catalog/segments/segment.h"

namespace carrel {
namespace {

/// Text that sorts as its publication should.
using SortText = std::function<std::string(PublicationId)>;

SortText sortTextFor(const Catalog& catalog, SortField field)
{
    return [&catalog, field](PublicationId id) -> std::string {
        switch (field) {
        case SortField::Year:
            return sortText(uint32_t(INT16_MAX - catalog.year(id))) + fold(catalog.title(id));
        case SortField::Title: return ' ' + fold(catalog.title(id));
        case SortField::Author:
            return catalog.authors(id).empty() ? "" : ' ' + fold(catalog.name(catalog.authors(id).front()));
        case SortField::Venue: return fold(catalog.venue(catalog.venueOf(id)).name);
        case SortField::Type: return std::string(kindName(catalog.kind(id)));
        case SortField::Doi: return asciiLower(catalog.record(id).doi);
        case SortField::Key: return catalog.record(id).key;
        case SortField::Pages: break;
        }
        const std::string pages = catalog.record(id).pages;
        return pages.empty() ? pages : sortText(uint32_t(std::strtoul(pages.c_str(), nullptr, 10))) + pages;
    };
}

template <class NumberOf>
void sortByNumber(std::vector<PublicationId>& ids, NumberOf numberOf, const Progress& progress)
{
    std::vector<uint64_t> keyed(ids.size());
    std::ranges::transform(ids, keyed.begin(),
                           [&](PublicationId id) { return uint64_t(numberOf(id)) << 32 | indexOf(id); });
    parallelSort(keyed, std::less(), progress);
    std::ranges::transform(keyed, ids.begin(), [](uint64_t entry) { return PublicationId(uint32_t(entry)); });
}

/// Sorts publications as they were built, by the order that their ids and their columns already have.
void sortBuilt(std::vector<PublicationId>& ids, const Catalog& catalog, const Selection& selection,
               SortField field, const Progress& progress)
{
    if (field == SortField::Title) {
        std::ranges::copy_if(catalog.base().titleOrder.all(), ids.begin(),
                             [&](PublicationId id) { return selection.contains(id); });
    } else if (field == SortField::Author) {
        sortByNumber(
            ids,
            [&](PublicationId id) {
                return catalog.authors(id).empty() ? UINT32_MAX : indexOf(catalog.authors(id).front());
            },
            progress);
    } else if (field == SortField::Venue) {
        sortByNumber(ids, [&](PublicationId id) { return indexOf(catalog.venueOf(id)) - 1; }, progress);
    } else if (field != SortField::Year) {
        sortByText(ids, sortTextFor(catalog, field), progress);
    }
}

} // namespace

std::vector<PublicationId> ordered(const Catalog& catalog, const Selection& selection, SortField field,
                                   const Progress& progress)
{
    std::vector<PublicationId> built = selection.ids();
    const auto firstAmended = std::ranges::lower_bound(built, PublicationId(catalog.base().size()));
    std::vector<PublicationId> amended(firstAmended, built.end());
    built.erase(firstAmended, built.end());
    sortBuilt(built, catalog, selection, field, progress);
    if (amended.empty())
        return built;

    const SortText textOf = sortTextFor(catalog, field);
    sortByText(amended, textOf, progress);
    std::vector<PublicationId> all;
    auto rest = built.begin();
    for (const PublicationId id : amended) {
        const auto place = std::ranges::upper_bound(rest, built.end(), textOf(id), emptyLast, textOf);
        all.insert(all.end(), std::exchange(rest, place), place);
        all.push_back(id);
    }
    all.insert(all.end(), rest, built.end());
    return all;
}

std::string sortText(uint32_t number)
{
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

} // namespace carrel
