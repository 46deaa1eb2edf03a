#include "tests/catalog/description.h"

#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/catalog/listing.h"
#include "models/catalog/ordering.h"
#include "models/catalog/provenance.h"
#include "models/catalog/tallies.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"

#include <map>

namespace carrel::test {
namespace {

class Description {
public:
    explicit Description(const Catalog& catalog)
        : m_catalog(catalog), m_all(ordered(catalog, catalog.allVersions()))
    {
        for (const PublicationId id : m_all) {
            std::string bytes;
            encodeRecord(catalog.record(id), bytes);
            m_names[id] = QString::number(hashOf(bytes), 36).left(5);
        }
    }

    QStringList lines()
    {
        for (const PublicationId id : m_all)
            addPublication(id);
        addPeople();
        addVenues();
        addSearches();
        addOrders();
        for (const auto& [first, second] : m_catalog.doubtfulPairs(m_catalog.works()))
            m_lines << "doubtful " + namesOf({first, second});
        for (size_t source = 0; const uint32_t size : sourceSizes(m_catalog))
            m_lines << QString("source of %1: ").arg(size) + namesOf(publicationsFrom(m_catalog, source++));
        return m_lines;
    }

private:
    QString namesOf(const std::vector<PublicationId>& ids) const
    {
        QStringList names;
        for (const PublicationId id : ids)
            names << m_names.at(id);
        return names.join(u' ');
    }

    QString namesOf(const Selection& selection) const { return namesOf(ordered(m_catalog, selection)); }

    void addPublication(PublicationId id)
    {
        const Record record = m_catalog.record(id);
        QStringList parts{m_names.at(id),
                          qt(record.title),
                          qt(record.venue),
                          qt(record.venueTitle),
                          qt(m_catalog.handle(m_catalog.venueOf(id))),
                          qt(m_catalog.identifierOf(id))};
        for (const PersonId author : m_catalog.authors(id))
            parts << qt(m_catalog.handle(author));
        for (const TermId term : m_catalog.titleTerms(id))
            parts << qt(m_catalog.term(term)) + QString::number(m_catalog.frequency(term));
        for (const SourceEntry entry : m_catalog.entriesOf(id))
            parts << QString("%1:%2").arg(entry.source).arg(entry.index);
        parts << "work " + m_names.at(m_catalog.workOf(id))
              << "versions " + namesOf(m_catalog.otherVersions(id));
        for (const std::string& alias : aliasesOf(record))
            parts << namesOf(m_catalog.find(alias));
        m_lines << parts.join(" | ");
    }

    void addPeople()
    {
        QStringList people;
        for (const auto& [id, count] : authorTallies(m_catalog, m_catalog.allVersions())) {
            const Person person = m_catalog.person(id);
            QStringList parts{qt(person.name),        qt(person.id),
                              qt(person.orcid),       qt(person.joinedName),
                              QString::number(count), QString::number(m_catalog.frequency(id))};
            for (const std::string_view name : person.otherNames)
                parts << qt(name);
            parts << (m_catalog.findPerson(m_catalog.handle(id)) == id ? "found" : "lost");
            parts << namesOf(Selection(m_catalog.publicationCount(), m_catalog.publicationsOf(id)));
            people << parts.join(" | ");
            m_lines << "tally " + qt(person.name);
        }
        people.sort(); // namesakes with as many publications may come in any order
        m_lines += people;
    }

    void addVenues()
    {
        for (const auto& [id, count] : talliesOf(m_catalog, m_catalog.works()).venues) {
            const Venue venue = m_catalog.venue(id);
            m_lines << QStringList{qt(venue.key),
                                   qt(venue.name),
                                   qt(venue.title),
                                   venueKindLabel(venue.kind),
                                   QString::number(count),
                                   QString::number(m_catalog.frequency(id)),
                                   m_catalog.findVenue(m_catalog.handle(id)) == id ? "found" : "lost",
                                   namesOf(m_catalog.ofVenue(id))}
                           .join(" | ");
        }
    }

    void addSearches()
    {
        using enum SearchField;
        for (const char* words :
             {"deep r", "lio", "l waan", "wban 0001", "0002", "ring", "days of", "fold"}) {
            const Phrase phrase = Phrase::of(words, true);
            for (const SearchField field : {Title, Author, Venue, VenueTitle, Abstract})
                m_lines << words + namesOf(m_catalog.match(field, phrase));
            std::vector<PersonId> people = m_catalog.matchPeople(phrase);
            sortAndDropRepeats(people);
            m_lines << words + QString::number(people.size());
        }
        m_lines << "years " + namesOf(m_catalog.ofYears(2018, 2019));
        m_lines << "articles " + namesOf(m_catalog.ofKind(Kind::Article));
    }

    void addOrders()
    {
        for (const SortField field : {SortField::Title, SortField::Venue, SortField::Pages})
            m_lines << "order " + namesOf(ordered(m_catalog, m_catalog.works(), field));
        QString firstAuthors;
        for (const PublicationId id : ordered(m_catalog, m_catalog.works(), SortField::Author))
            firstAuthors +=
                m_catalog.authors(id).empty() ? "-" : qt(m_catalog.name(m_catalog.authors(id)[0]));
        m_lines << firstAuthors;

        const Listing listing(m_catalog, std::make_shared<Selection>(m_catalog.works()));
        for (size_t row = 0; row < listing.size(); ++row)
            m_lines << QString("row %1 %2")
                           .arg(listing.rowOf(listing[row]).value())
                           .arg(m_names.at(listing[row]));
    }

    const Catalog& m_catalog;
    std::vector<PublicationId> m_all;
    std::map<PublicationId, QString> m_names;
    QStringList m_lines;
};

} // namespace

QStringList describe(const Catalog& catalog)
{
    return Description(catalog).lines();
}

} // namespace carrel::test
