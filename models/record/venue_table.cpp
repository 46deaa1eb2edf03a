#include "models/record/venue_table.h"

#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/record/title_words.h"

#include <map>

namespace carrel {
namespace {

constexpr auto venueTablePath = ":/venues.tsv";

/// The words of a name that stay the same from year to year.
std::string lastingWords(std::string_view name)
{
    std::string kept;
    forEachPart(fold(name), ' ', [&](std::string_view word) {
        const bool counts = word.front() >= '0' && word.front() <= '9';
        if (!counts && word != "proceedings" && word != "proc" && word != "annual" && !isStopWord(word))
            kept.append(word) += ' ';
    });
    return kept;
}

struct VenueTable {
    std::multimap<std::string, KnownVenue, std::less<>> byKey;
    TextMap<std::string, const KnownVenue*> byName; ///< null for a name that two venues have

    VenueTable()
    {
        for (std::vector<std::string>& row : readTable(venueTablePath)) {
            row.resize(5);
            const KnownVenue& venue =
                byKey.emplace(row[0], KnownVenue{row[0], row[1], row[2], qt(row[4]).toInt()})->second;
            forEachPart(row[1] + '|' + row[2] + '|' + row[3], '|', [&](std::string_view name) {
                const auto entry = byName.try_emplace(lastingWords(name), &venue).first;
                if (entry->first.empty() || (entry->second && entry->second->key != venue.key))
                    entry.value() = nullptr;
            });
        }
    }
};

const VenueTable& venueTable()
{
    static const VenueTable table;
    return table;
}

} // namespace

const KnownVenue* knownVenue(std::string_view key, int year)
{
    const KnownVenue* found = nullptr;
    for (auto [at, end] = venueTable().byKey.equal_range(key); at != end; ++at)
        if ((year == 0 || at->second.firstYear <= year) &&
            (!found || at->second.firstYear > found->firstYear))
            found = &at->second;
    return found;
}

const KnownVenue* knownVenueNamed(std::string_view name)
{
    // Proceedings often go on with the acronym, place and date after a comma or in brackets.
    for (const std::string_view part : {name, name.substr(0, name.find('(')), name.substr(0, name.find(','))})
        if (const auto found = venueTable().byName.find(lastingWords(part));
            found != venueTable().byName.end())
            return name.find("orkshop") == std::string_view::npos || part == name ? found->second : nullptr;
    return nullptr;
}

uint64_t venueTableDigest()
{
    static const uint64_t digest = hashOf(readFile(venueTablePath).toStdString());
    return digest;
}

} // namespace carrel
