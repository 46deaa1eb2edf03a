#include "models/trends/people.h"

#include "models/base/error.h"

#include <cmath>
#include <numeric>

namespace carrel {
namespace {

/// `valueOf(id)` for each dated publication, in a list for each year.
template <class ValueOf>
auto listsByYear(const Catalog& catalog, const Selection& selection, YearSpan years, ValueOf valueOf)
{
    std::vector<std::vector<decltype(valueOf(PublicationId()))>> lists(years.places());
    selection.forEach(
        [&](PublicationId id) { lists[years.placeOf(catalog.year(id))].push_back(valueOf(id)); });
    lists.pop_back();
    return lists;
}

double medianOf(std::vector<uint32_t>& values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2.0;
}

} // namespace

std::vector<Series> authorSeries(const Catalog& catalog, const Selection& selection, YearSpan years,
                                 const Progress& progress)
{
    Series active{"active", Tr::tr("Active authors")};
    Series newcomers{"new", Tr::tr("New authors")};
    std::vector<uint16_t> lastSeen(catalog.personCount()); // years counted from 1
    uint16_t year = 0;
    for (const auto& teams :
         listsByYear(catalog, selection, years, [&](PublicationId id) { return catalog.authors(id); })) {
        progress.check();
        ++year;
        uint32_t seen = 0;
        uint32_t fresh = 0;
        for (const std::span<const PersonId> team : teams) {
            for (const PersonId person : team) {
                const uint16_t before = std::exchange(lastSeen[indexOf(person)], year);
                if (before != year)
                    ++seen;
                if (before == 0)
                    ++fresh;
            }
        }
        active.values.push_back(seen);
        newcomers.values.push_back(fresh);
    }
    return {active, newcomers};
}

std::vector<Series> teamSizeSeries(const Catalog& catalog, const Selection& selection, YearSpan years,
                                   const Progress& progress)
{
    Series mean{"mean", Tr::tr("Mean")};
    Series median{"median", Tr::tr("Median")};
    for (std::vector<uint32_t>& sizes : listsByYear(catalog, selection, years, [&](PublicationId id) {
             return uint32_t(catalog.authors(id).size());
         })) {
        progress.check();
        std::erase(sizes, 0);
        const auto sum = double(std::accumulate(sizes.begin(), sizes.end(), uint64_t(0)));
        mean.values.push_back(sizes.empty() ? NAN : sum / double(sizes.size()));
        median.values.push_back(sizes.empty() ? NAN : medianOf(sizes));
    }
    return {mean, median};
}

} // namespace carrel
