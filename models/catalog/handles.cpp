// The text that stands for one person or venue: "Rita Mo", or "Rita Mo #78/459-1" if others have the name.
#include "models/base/text.h"
#include "models/catalog/segments/stack.h"

namespace carrel {
namespace {

constexpr std::string_view idMark = " #";

std::pair<std::string_view, std::string_view> splitHandle(std::string_view handle)
{
    const size_t mark = handle.find(idMark);
    if (mark == std::string_view::npos)
        return {handle, {}};
    return {handle.substr(0, mark), handle.substr(mark + idMark.size())};
}

/// Of a Person or a Spelling.
std::string_view idOrOrcid(const auto& person)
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

/// Those whom the user has declared to be somebody else count too, so that their handles stay their own.
bool isNameShared(const Catalog& catalog, PersonId id, const Person& person)
{
    const auto isAbsorbedNamesake = [&](const Spelling& spelling) {
        return spelling.isByVerdict && spelling.name == person.name;
    };
    return std::ranges::any_of(
        catalog.stack().peopleWith(personKey(PersonKey::Name, person.name)), [&](PersonId other) {
            return (other != id && catalog.name(other) == person.name) ||
                   std::ranges::any_of(catalog.stack().spellings(other), isAbsorbedNamesake);
        });
}

std::optional<PersonId> personCalled(const Catalog& catalog, std::string_view name, std::string_view id)
{
    std::vector<PersonId> byMainName;
    std::vector<PersonId> byAnyName;
    for (const PersonId person : catalog.stack().peopleWith(personKey(PersonKey::Name, name))) {
        for (const Spelling& spelling : catalog.stack().spellings(person)) {
            if (spelling.name != name)
                continue;
            if (spelling.isByVerdict && idOrOrcid(spelling) == id)
                return person;
            byAnyName.push_back(person);
        }
        if (catalog.name(person) == name)
            byMainName.push_back(person);
    }
    sortAndDropRepeats(byAnyName);
    // A person's main name comes before another's second spelling.
    const std::vector<PersonId>& named = id.empty() && !byMainName.empty() ? byMainName : byAnyName;
    return pick(named, id, [&](PersonId person) { return idOrOrcid(catalog.person(person)); });
}

/// The large segment has its venues in the order of their names, so a namesake there is a neighbour.
bool isNameShared(const Catalog& catalog, VenueId id)
{
    const auto isNamesake = [&](uint32_t index) {
        const VenueId other{index};
        return other != id && catalog.venue(other).name == catalog.venue(id).name &&
               !catalog.stack().isGone(other);
    };
    const uint32_t ofLarge = catalog.stack().large().countOf<VenueId>();
    const auto namesakesInLarge =
        std::ranges::equal_range(std::views::iota(uint32_t(0), ofLarge), fold(catalog.venue(id).name), {},
                                 [&](uint32_t index) { return fold(catalog.venue(VenueId(index)).name); });
    return std::ranges::any_of(namesakesInLarge, isNamesake) ||
           std::ranges::any_of(std::views::iota(ofLarge, catalog.venueCount()), isNamesake);
}

} // namespace

std::string Catalog::handle(PersonId id) const
{
    const Person one = person(id);
    std::string text(one.name);
    if (!idOrOrcid(one).empty() && isNameShared(*this, id, one))
        text.append(idMark).append(idOrOrcid(one));
    return text;
}

std::string Catalog::handle(VenueId id) const
{
    const Venue one = venue(id);
    std::string text(one.name);
    if (!one.key.empty() && isNameShared(*this, id))
        text.append(idMark).append(one.key);
    return text;
}

std::optional<PersonId> Catalog::findPerson(std::string_view handle) const
{
    const auto [name, id] = splitHandle(handle);
    const std::optional<PersonId> found = personCalled(*this, name, id);
    const bool mayBeANameWithTheMark = name != handle;
    return !found && mayBeANameWithTheMark ? personCalled(*this, handle, {}) : found;
}

std::optional<VenueId> Catalog::findVenue(std::string_view handle) const
{
    const auto [name, key] = splitHandle(handle);
    std::vector<VenueId> named;
    for (uint32_t index = 0; index < venueCount(); ++index) {
        const VenueId id{index};
        const Venue one = venue(id);
        const bool hasKey = !one.key.empty() && (one.key == handle || one.key == key);
        if ((!hasKey && one.name != handle) || stack().isGone(id))
            continue;
        if (hasKey)
            return id;
        named.push_back(id);
    }
    return pick(named, {}, [&](VenueId one) { return venue(one).key; });
}

} // namespace carrel
