#include "models/base/text.h"
#include "models/library/sharing/bundle.h"
#include "models/library/work/fields.h"

namespace carrel {
namespace {

class Gatherer {
public:
    Gatherer(const UserData& user, bool withNotes, Progress progress)
        : m_user(user), m_withNotes(withNotes), m_progress(std::move(progress))
    {
    }

    Bundle gather(ListId root)
    {
        const std::vector<Collection> collections = m_user.subtree(root);
        for (const Collection& collection : collections) {
            const auto parent = m_folders.find(collection.parent);
            m_bundle.collections.push_back(
                {collection.id, collection.name,
                 parent == m_folders.end() ? std::nullopt : std::optional(parent->second)});
            m_folders.emplace(collection.id, m_folders.size());
        }
        for (Bundle::Folder& folder : m_bundle.collections) {
            for (const PublicationId work : m_user.directMembers(folder.id))
                folder.members.push_back(addWork(work));
            m_user.excluded(folder.id).forEach(
                [&](PublicationId id) { addWork(m_user.catalog().workOf(id)); });
        }
        m_user.ledger().forEach(Property::Version, [&](const Fact& fact) {
            const auto first = placeOf(fact.key.subject);
            const auto second = placeOf(fact.key.object);
            if (fact.value == differentWorks && first && second && first != second)
                m_bundle.papers[*first].differentFrom.insert(*second);
        });
        return std::move(m_bundle);
    }

private:
    std::optional<size_t> placeOf(ItemId item) const
    {
        const auto id = m_user.publicationOf(item);
        return id && m_places.contains(*id) ? std::optional(m_places.at(*id)) : std::nullopt;
    }

    size_t addWork(PublicationId work)
    {
        if (m_places.contains(work))
            return m_places.at(work);
        m_progress.check();
        const size_t place = m_bundle.papers.size();
        for (const PublicationId version : m_user.versionsOf(work)) {
            m_places.emplace(version, m_bundle.papers.size());
            m_bundle.papers.push_back(paperOf(version));
            if (version != work)
                m_bundle.papers.back().versionOf = place;
        }
        addKeys(work);
        addMarks(m_bundle.papers[place], m_user.marks(work));
        return place;
    }

    Bundle::Paper paperOf(PublicationId id) const
    {
        Bundle::Paper paper{m_user.catalog().record(id)};
        for (const ItemId item : m_user.itemsOf(id)) {
            for (const auto& [key, value] : m_user.ledger().item(item).facts) {
                paper.own |= key.property == Property::Own;
                const auto field = std::ranges::find(recordFields(), key.object, &RecordField::number);
                if (key.property == Property::Correction && field != recordFields().end())
                    if (std::string was = field->of(m_user.ledger().uncorrected(item));
                        was != field->of(paper.record))
                        paper.was[std::string(field->name)] = std::move(was);
            }
        }
        // Reference managers export their users' own tags as keywords.
        paper.record.keywords.clear();
        paper.was.erase("keywords");
        if (!paper.was.contains("authors"))
            identifyAuthors(paper.record, id);
        return paper;
    }

    /// The first goes with the version that stands for the work, so that it is the first in any library.
    void addKeys(PublicationId work)
    {
        const std::vector<KeyUse> uses = m_user.keyUses(work);
        for (size_t place = 0; place < uses.size(); ++place) {
            const PublicationId holder = place == 0 ? work : uses[place].version;
            m_bundle.papers[m_places.at(holder)].keys.push_back(qt(uses[place].key));
        }
    }

    /// Writes each author as the person that this library took them for. The receiver may lack what showed
    /// that, such as their other papers.
    void identifyAuthors(Record& record, PublicationId id) const
    {
        for (size_t place = 0; const PersonId author : m_user.catalog().authors(id)) {
            const Person person = m_user.catalog().person(author);
            Signature& signature = record.authors.at(place++);
            if (signature.name == person.joinedName)
                signature.name = person.name;
            if (signature.personId.empty())
                signature.personId = person.id;
            if (signature.personId.empty() && signature.orcid.empty())
                signature.orcid = person.orcid;
        }
    }

    void addMarks(Bundle::Paper& paper, const Marks& marks)
    {
        if (m_withNotes)
            paper.note = marks.note;
        for (const Tag& tag : marks.tags) {
            paper.tags.insert(tag.name);
            m_bundle.tagColours[tag.name] = tag.colour;
        }
        for (const auto& [collection, reason] : marks.exclusions)
            if (m_folders.contains(collection.id))
                paper.exclusions[m_folders.at(collection.id)] = reason;
    }

    const UserData& m_user;
    bool m_withNotes;
    Progress m_progress;
    Bundle m_bundle;
    std::map<ListId, size_t> m_folders;
    std::unordered_map<PublicationId, size_t> m_places;
};

} // namespace

Bundle gather(const UserData& user, ListId collection, bool withNotes, const Progress& progress)
{
    return Gatherer(user, withNotes, progress).gather(collection);
}

} // namespace carrel
