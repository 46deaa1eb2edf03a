// Lays the user's amendments over a catalog.
#include "models/base/text.h"
#include "models/catalog/layers.h"

namespace carrel {
namespace {

/// Each merged person, with the one that they end up as.
std::map<PersonId, PersonId> peopleToMerge(const Catalog& built, const Amendments& amendments)
{
    std::map<PersonId, PersonId> merges;
    const auto endOf = [&](PersonId id) { return merges.contains(id) ? merges.at(id) : id; };
    for (const auto& [first, second] : amendments.samePeople) {
        const auto one = built.findPerson(first);
        const auto other = built.findPerson(second);
        if (!one || !other || endOf(*one) == endOf(*other))
            continue;
        const PersonId from = endOf(*one);
        const PersonId to = endOf(*other);
        for (auto& merge : merges)
            merge.second = merge.second == from ? to : merge.second;
        merges[from] = to;
    }
    return merges;
}

std::optional<PersonId> personFor(const Catalog& built, std::string_view name, std::string_view id,
                                  std::string_view orcid)
{
    const auto withId = [&](std::string_view one) {
        return built.findPerson(std::string(name).append(" #").append(one));
    };
    if (!id.empty())
        return withId(id);
    const auto found = orcid.empty() ? std::nullopt : withId(orcid);
    return found ? found : built.findPerson(name);
}

/// The user's entries, and after them the publications that verdicts on people touch.
std::vector<Amendments::Entry> entriesFor(const Catalog& built, const Amendments& amendments,
                                          const Overlay& overlay)
{
    std::vector<Amendments::Entry> entries = amendments.entries;
    std::set<PublicationId> replaced;
    for (const auto& entry : entries)
        if (entry.replaces)
            replaced.insert(*entry.replaces);
    const auto takeAllOf = [&](PersonId person) {
        for (const PublicationId id : built.publicationsOf(person))
            if (replaced.insert(id).second)
                entries.push_back({id, built.record(id)});
    };
    std::set<std::string_view> mergedNames;
    for (const auto& [from, to] : overlay.mergedPeople) {
        takeAllOf(from);
        const Person person = built.person(from);
        mergedNames.insert(person.name);
        mergedNames.insert(person.otherNames.begin(), person.otherNames.end());
    }
    for (const std::string& name : overlay.separateNames)
        if (const auto person = built.findPerson(name))
            takeAllOf(*person);

    for (auto& entry : entries) {
        for (Signature& author : entry.record.authors) {
            if (!mergedNames.contains(author.name) || overlay.separateNames.contains(author.name))
                continue;
            if (const auto id = personFor(built, author.name, author.personId, author.orcid);
                id && overlay.mergedPeople.contains(*id)) {
                const Person person = built.person(overlay.mergedPeople.at(*id));
                author = {std::string(person.name), std::string(person.id), std::string(person.orcid)};
            }
        }
    }
    return entries;
}

void renumber(const Catalog& built, Overlay& overlay)
{
    const Segment& own = *overlay.segment;
    const auto index = [](auto id) { return id ? std::optional(indexOf(*id)) : std::nullopt; };
    for (uint32_t number = 0; number < own.names.size(); ++number) {
        const Person person = own.person(number);
        overlay.people.next(overlay.separateNames.contains(person.name)
                                ? std::nullopt
                                : index(personFor(built, person.name, person.id, person.orcid)));
    }
    for (uint32_t number = 0; number < own.venueKinds.size(); ++number) {
        const Venue venue = own.venue(number);
        auto found = built.findVenue(venue.key.empty() ? venue.name : venue.key);
        overlay.venues.next(index(found));
    }
    for (uint32_t number = 0; number < own.titles.terms.size(); ++number) {
        const auto [begin, end] = termRange(built.base().titles, own.titles.terms.text(number), false);
        overlay.terms.next(begin < end ? std::optional(begin) : std::nullopt);
    }
    for (uint32_t publication = 0; publication < own.size(); ++publication) {
        for (const PersonId author : own.authors[publication])
            overlay.authors.values.push_back(overlay.people.outer[indexOf(author)]);
        overlay.authors.close();
        for (const TermId term : own.titles.documents[publication])
            overlay.titles.values.push_back(overlay.terms.outer[indexOf(term)]);
        overlay.titles.close();
    }
}

} // namespace

Catalog Catalog::amended(const Amendments& amendments) const
{
    Catalog built(m_layers->base);
    const auto overlay = std::make_shared<Overlay>(*built.m_layers->overlay);
    overlay->mergedPeople = peopleToMerge(built, amendments);
    overlay->separateNames.insert(amendments.separateNames.begin(), amendments.separateNames.end());
    const std::vector<Amendments::Entry> entries = entriesFor(built, amendments, *overlay);
    if (entries.empty())
        return built;

    std::vector<Record> records(entries.size());
    std::ranges::transform(entries, records.begin(), &Amendments::Entry::record);
    RecordShelf shelf;
    shelf.add(RecordPack::of(records));
    overlay->segment = Segment::inMemory(std::move(shelf), Merging::Off);
    renumber(built, *overlay);

    Layers layers = *built.m_layers;
    layers.overlay = overlay;
    Selection added(layers.baseSize + entries.size());
    added.insertRange(layers.baseSize, layers.baseSize + uint32_t(entries.size()));
    layers.allVersions |= added;
    layers.works |= added;
    overlay->entries.resize(entries.size());
    for (uint32_t index = 0; index < entries.size(); ++index) {
        const uint32_t entry = overlay->segment->records[index].front();
        const PublicationId id = overlay->entries[entry] = PublicationId(layers.baseSize + index);
        if (const auto old = entries[entry].replaces) {
            overlay->replacements[*old] = id;
            overlay->originals[id] = *old;
            if (!built.works().contains(*old))
                layers.works.erase(id);
            layers.allVersions.erase(*old);
            layers.works.erase(*old);
        }
    }
    return Catalog(std::move(layers));
}

PublicationId Catalog::idOfEntry(size_t index) const
{
    return m_layers->overlay->entries.at(index);
}

PublicationId Catalog::current(PublicationId id) const
{
    const auto found = m_layers->overlay->replacements.find(id);
    return found == m_layers->overlay->replacements.end() ? id : found->second;
}

std::optional<PublicationId> Catalog::original(PublicationId id) const
{
    if (indexOf(id) < m_layers->baseSize)
        return id;
    const auto found = m_layers->overlay->originals.find(id);
    return found == m_layers->overlay->originals.end() ? std::nullopt : std::optional(found->second);
}

} // namespace carrel
