#include "models/catalog/catalog.h"

#include "models/base/text.h"
#include "models/catalog/layers.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"

namespace carrel {

Phrase Phrase::of(std::string_view text, bool lastIsPrefix)
{
    Phrase phrase{{}, lastIsPrefix};
    forEachPart(fold(text), ' ', [&](std::string_view word) { phrase.words.emplace_back(word); });
    return phrase;
}

static const std::shared_ptr<const Segment>& emptySegment()
{
    static const auto empty = Segment::inMemory({}, Merging::Off);
    return empty;
}

Catalog::Catalog() : Catalog(emptySegment()) {}

Catalog::Catalog(Layers layers) : m_layers(std::make_shared<Layers>(std::move(layers))) {}

Catalog::Catalog(std::shared_ptr<const Segment> built)
{
    const auto overlay = std::make_shared<Overlay>();
    overlay->segment = emptySegment();
    overlay->people.baseCount = uint32_t(built->names.size());
    overlay->venues.baseCount = uint32_t(built->venueKinds.size());
    overlay->terms.baseCount = uint32_t(built->titles.terms.size());
    const uint32_t size = built->size();
    Layers layers{std::move(built), overlay, size, Selection(size)};
    layers.allVersions.insertRange(0, size);
    layers.works = layers.allVersions;
    for (const VersionLink& link : layers.base->published.all())
        layers.works.erase(link.from);
    m_layers = std::make_shared<Layers>(std::move(layers));
}

Catalog Catalog::of(std::span<const Record> records)
{
    RecordShelf shelf;
    shelf.add(RecordPack::of(records));
    return Catalog(Segment::inMemory(std::move(shelf), Merging::On));
}

const Segment& Catalog::base() const
{
    return *m_layers->base;
}

uint32_t Catalog::publicationCount() const
{
    return m_layers->baseSize + m_layers->overlay->segment->size();
}

uint32_t Catalog::personCount() const
{
    return m_layers->overlay->people.count();
}

uint32_t Catalog::venueCount() const
{
    return m_layers->overlay->venues.count();
}

uint32_t Catalog::termCount() const
{
    return m_layers->overlay->terms.count();
}

const Selection& Catalog::works() const
{
    return m_layers->works;
}

const Selection& Catalog::allVersions() const
{
    return m_layers->allVersions;
}

Record Catalog::record(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    return segment->record(index);
}

std::string_view Catalog::title(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    return decodeTitle(segment->bytes(index));
}

int Catalog::year(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    return segment->years[index];
}

Kind Catalog::kind(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    return segment->kinds[index];
}

VenueId Catalog::venueOf(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    const VenueId venue = segment->labelVenues[segment->labels[index]];
    return indexOf(id) < m_layers->baseSize ? venue : m_layers->overlay->venues.outer[indexOf(venue)];
}

std::span<const PersonId> Catalog::authors(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    const auto own = segment->authors[index];
    return indexOf(id) < m_layers->baseSize ? own : m_layers->overlay->authors[index];
}

std::span<const TermId> Catalog::titleTerms(PublicationId id) const
{
    const auto [segment, index] = m_layers->locate(id);
    const auto own = segment->titles.documents[index];
    return indexOf(id) < m_layers->baseSize ? own : m_layers->overlay->titles[index];
}

std::string_view Catalog::name(PersonId id) const
{
    const Overlay& overlay = *m_layers->overlay;
    return overlay.people.isNew(id) ? overlay.segment->names.text(overlay.people.own(id))
                                    : base().names.text(indexOf(id));
}

std::string_view Catalog::term(TermId id) const
{
    const Overlay& overlay = *m_layers->overlay;
    return overlay.terms.isNew(id) ? overlay.segment->titles.terms.text(overlay.terms.own(id))
                                   : base().titles.terms.text(indexOf(id));
}

Person Catalog::person(PersonId id) const
{
    const Overlay& overlay = *m_layers->overlay;
    if (overlay.people.isNew(id))
        return overlay.segment->person(overlay.people.own(id));
    Person person = base().person(indexOf(id));
    if (overlay.separateNames.contains(person.joinedName))
        std::erase(person.otherNames, std::exchange(person.joinedName, {}));
    for (const auto& [from, to] : overlay.mergedPeople)
        if (to == id && name(from) != person.name)
            person.otherNames.push_back(name(from));
    return person;
}

Venue Catalog::venue(VenueId id) const
{
    const Overlay& overlay = *m_layers->overlay;
    return overlay.venues.isNew(id) ? overlay.segment->venue(overlay.venues.own(id))
                                    : base().venue(indexOf(id));
}

std::vector<PublicationId> Catalog::find(std::string_view alias) const
{
    std::vector<PublicationId> found;
    for (const uint32_t index : base().find(alias))
        found.push_back(current(PublicationId(index)));
    for (const uint32_t index : m_layers->overlay->segment->find(alias))
        if (const PublicationId id{m_layers->baseSize + index}; std::ranges::count(found, id) == 0)
            found.push_back(id);
    return found;
}

/// The lists that both segments keep for `id`, as one.
template <class Id, class ListsOf>
static std::vector<PublicationId> listed(const Catalog& catalog, const Overlay& overlay,
                                         const Renumbering<Id>& ids, Id id, ListsOf listsOf)
{
    std::vector<PublicationId> all;
    if (!ids.isNew(id))
        for (const auto index : listsOf(catalog.base())[indexOf(id)])
            if (overlay.replacements.empty() || catalog.allVersions().contains(PublicationId(index)))
                all.push_back(PublicationId(index));
    const auto fromBase = std::ssize(all);
    for (auto [at, end] = ids.inner.equal_range(id); at != end; ++at)
        for (const auto index : listsOf(*overlay.segment)[at->second])
            all.push_back(PublicationId(catalog.base().size() + uint32_t(index)));
    std::sort(all.begin() + fromBase, all.end());
    all.erase(std::unique(all.begin() + fromBase, all.end()), all.end());
    return all;
}

std::vector<PublicationId> Catalog::publicationsOf(PersonId id) const
{
    return listed(*this, *m_layers->overlay, m_layers->overlay->people, id,
                  [](const Segment& segment) -> auto& { return segment.personPublications; });
}

std::vector<PublicationId> Catalog::publicationsOf(TermId id) const
{
    return listed(*this, *m_layers->overlay, m_layers->overlay->terms, id,
                  [](const Segment& segment) -> auto& { return segment.titles.postings; });
}

size_t Catalog::frequency(TermId id) const
{
    const auto& starts = base().titles.postings.starts;
    return m_layers->overlay->terms.isNew(id) ? publicationsOf(id).size()
                                              : starts[indexOf(id) + 1] - starts[indexOf(id)];
}

size_t Catalog::frequency(PersonId id) const
{
    const auto& starts = base().personPublications.starts;
    return m_layers->overlay->people.isNew(id) ? publicationsOf(id).size()
                                               : starts[indexOf(id) + 1] - starts[indexOf(id)];
}

size_t Catalog::frequency(VenueId id) const
{
    const auto [first, last] = base().labelsOf(id);
    return base().labelPublications.starts[last] - base().labelPublications.starts[first];
}

Selection Catalog::ofKind(Kind wanted) const
{
    const auto kinds = base().kinds.all();
    Selection selection = Selection::where(publicationCount(), [&](uint32_t index) {
        return (index < kinds.size() ? kinds[index] : kind(PublicationId(index))) == wanted;
    });
    return selection &= allVersions();
}

Selection Catalog::match(SearchField field, const Phrase& phrase) const
{
    Selection selection(publicationCount());
    base().match(field, phrase, 0, selection);
    if (publicationCount() == m_layers->baseSize)
        return selection;
    m_layers->overlay->segment->match(field, phrase, m_layers->baseSize, selection);
    // A person also answers to the names that the user joined to them.
    if (const auto& merged = m_layers->overlay->mergedPeople; field == SearchField::Author && !merged.empty())
        for (const PersonId person : matchPeople(phrase))
            if (merged.contains(person))
                selection |= Selection(publicationCount(), publicationsOf(merged.at(person)));
    return selection &= allVersions();
}

Selection Catalog::ofVenue(VenueId id) const
{
    Selection selection(publicationCount());
    const auto [first, last] = base().labelsOf(id);
    for (const PublicationId one : base().labelPublications.joined(first, last))
        selection.insert(one);
    for (uint32_t index = m_layers->baseSize; index < publicationCount(); ++index)
        if (venueOf(PublicationId(index)) == id)
            selection.insert(PublicationId(index));
    return selection &= allVersions();
}

Selection Catalog::ofYears(int first, int last) const
{
    Selection selection(publicationCount());
    const auto [begin, end] = base().ofYears(first, last);
    selection.insertRange(begin, end);
    const auto [ownBegin, ownEnd] = m_layers->overlay->segment->ofYears(first, last);
    selection.insertRange(m_layers->baseSize + ownBegin, m_layers->baseSize + ownEnd);
    return selection &= allVersions();
}

std::vector<PersonId> Catalog::matchPeople(const Phrase& phrase) const
{
    std::vector<PersonId> people;
    std::vector<uint32_t> room;
    for (const uint32_t index : documentsWith(base().nameWords, phrase, room))
        people.push_back(PersonId(index));
    for (const uint32_t index : documentsWith(m_layers->overlay->segment->nameWords, phrase, room))
        people.push_back(m_layers->overlay->people.outer[index]);
    return people;
}

bool Catalog::sharesIdsWith(const Catalog& other) const
{
    const auto plain = [](const Catalog& one) { return one.publicationCount() == one.base().size(); };
    return &base() == &other.base() &&
           (m_layers->overlay == other.m_layers->overlay || (plain(*this) && plain(other)));
}

} // namespace carrel
