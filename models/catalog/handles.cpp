// The text that stands for one person or venue: "Rita Mo", or "Rita Mo #78/459-1" if others have the name.
#include "models/base/text.h"
#include "models/catalog/layers.h"

#include <ranges>

namespace carrel {
namespace {

constexpr std::string_view idMark = " #";

std::pair<std::string_view, std::string_view> splitHandle(std::string_view handle)
{
    const size_t mark = handle.find(idMark);
    return {handle.substr(0, mark),
            mark == std::string_view::npos ? std::string_view() : handle.substr(mark + idMark.size())};
}

std::string_view idOrOrcid(const Person& person)
{
    return person.id.empty() ? person.orcid : person.id;
}

/// Of those who have a name: the one with `id`; with no id, the only one, or else the one who has none.
template <class Id, class IdOf>
std::optional<Id> pick(const std::vector<Id>& named, std::string_view id, IdOf idOf)
{
    if (id.empty() && named.size() == 1)
        return named.front();
    const auto found = std::ranges::find(named, id, idOf);
    return found == named.end() ? std::nullopt : std::optional(*found);
}

/// Whether another has the name. Those of the base are in the order of their names, so it would be a
/// neighbour.
template <class Id, class NameOf>
bool isShared(Id id, const Renumbering<Id>& ids, NameOf nameOf)
{
    const auto has = [&](uint32_t other) {
        return other != indexOf(id) && other < ids.count() && nameOf(Id(other)) == nameOf(id);
    };
    return ids.isNew(id) || has(indexOf(id) - 1) || has(indexOf(id) + 1) ||
           std::ranges::any_of(std::views::iota(ids.baseCount, ids.count()), has);
}

} // namespace

std::string Catalog::handle(PersonId id) const
{
    const Person one = person(id);
    const bool shared = isShared(id, m_layers->overlay->people, [&](PersonId other) { return name(other); });
    std::string text(one.name);
    return shared && !idOrOrcid(one).empty() ? text.append(idMark).append(idOrOrcid(one)) : text;
}

std::string Catalog::handle(VenueId id) const
{
    const Venue one = venue(id);
    const bool shared =
        isShared(id, m_layers->overlay->venues, [&](VenueId other) { return venue(other).name; });
    std::string text(one.name);
    return shared && !one.key.empty() ? text.append(idMark).append(one.key) : text;
}

std::optional<PersonId> Catalog::findPerson(std::string_view handle) const
{
    const Overlay& overlay = *m_layers->overlay;
    const auto find = [&](std::string_view wanted, std::string_view id) {
        std::set<PersonId> all;
        if (!overlay.separateNames.contains(wanted))
            for (const uint32_t index : base().peopleNamed(wanted))
                all.insert(PersonId(index));
        for (const uint32_t index : overlay.segment->peopleNamed(wanted))
            all.insert(overlay.people.outer[index]);
        std::vector<PersonId> named(all.begin(), all.end());
        // A person's main name comes before another's second spelling.
        const auto secondary = [&](PersonId one) { return name(one) != wanted; };
        if (id.empty() && !std::ranges::all_of(named, secondary))
            std::erase_if(named, secondary);
        return pick(named, id, [&](PersonId one) { return idOrOrcid(person(one)); });
    };
    std::optional<PersonId> found = std::apply(find, splitHandle(handle));
    if (!found && handle.find(idMark) != std::string_view::npos)
        found = find(handle, {});
    const auto merged = found ? overlay.mergedPeople.find(*found) : overlay.mergedPeople.end();
    return merged == overlay.mergedPeople.end() ? found : merged->second;
}

std::optional<VenueId> Catalog::findVenue(std::string_view handle) const
{
    const auto [name, key] = splitHandle(handle);
    std::vector<VenueId> named;
    for (uint32_t index = 0; index < venueCount(); ++index) {
        const Venue one = venue(VenueId(index));
        if (!one.key.empty() && (one.key == handle || one.key == key))
            return VenueId(index);
        if (one.name == handle)
            named.push_back(VenueId(index));
    }
    return pick(named, {}, [&](VenueId one) { return venue(one).key; });
}

} // namespace carrel
