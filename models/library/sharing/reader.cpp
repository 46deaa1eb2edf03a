#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/library/sharing/turtle.h"
#include "models/library/sharing/vocabulary.h"
#include "models/library/work/fields.h"
#include "models/rdf/turtle.h"
#include "models/record/identifiers.h"

namespace carrel::sharing {
namespace {

class BundleReader {
public:
    explicit BundleReader(std::string_view text) : m_triples(rdf::parseTurtle(text))
    {
        for (const rdf::Triple& triple : m_triples)
            m_bySubject[triple.subject].push_back(&triple);
    }

    Bundle read()
    {
        const std::vector<std::string> roots = subjectsWith("carrel:format");
        if (roots.empty())
            throw Error(Tr::tr("It holds no collection. Import it as a source instead."));
        for (const std::string& root : roots) {
            if (qt(value(root, "carrel:format")).toInt() > formatVersion)
                throw Error(Tr::tr("It was written by a newer version of Carrel."));
            addCollection(root, {});
        }
        std::multimap<std::string, std::string> children;
        for (const std::string& part : subjectsWith("dcterms:isPartOf"))
            children.emplace(value(part, "dcterms:isPartOf"), part);
        for (size_t place = 0; place < m_folderIris.size(); ++place)
            for (auto [child, end] = children.equal_range(m_folderIris[place]); child != end; ++child)
                addCollection(child->second, place);

        const std::vector<std::string> papers = subjectsWith("carrel:type");
        for (const std::string& paper : papers)
            m_papers.emplace(paper, m_papers.size());
        for (const std::string& paper : papers)
            m_bundle.papers.push_back(readPaper(paper));
        for (size_t place = 0; place < m_folderIris.size(); ++place)
            readMembers(m_folderIris[place], m_bundle.collections[place].members);
        return std::move(m_bundle);
    }

private:
    using Places = std::map<std::string, size_t>;

    std::vector<const rdf::Triple*> about(std::string_view subject, std::string_view predicate) const
    {
        std::vector<const rdf::Triple*> found;
        const std::string verb = expanded(predicate);
        if (const auto said = m_bySubject.find(subject); said != m_bySubject.end())
            std::ranges::copy_if(said->second, std::back_inserter(found),
                                 [&](const rdf::Triple* triple) { return triple->predicate == verb; });
        return found;
    }

    std::string value(std::string_view subject, std::string_view predicate) const
    {
        const auto found = about(subject, predicate);
        return found.empty() ? std::string() : found.front()->object;
    }

    std::vector<std::string> subjectsWith(std::string_view predicate) const
    {
        std::set<std::string> subjects;
        const std::string verb = expanded(predicate);
        for (const rdf::Triple& triple : m_triples)
            if (triple.predicate == verb)
                subjects.insert(triple.subject);
        return {subjects.begin(), subjects.end()};
    }

    [[noreturn]] static void failToFind(const std::string& subject)
    {
        throw Error(Tr::tr("It refers to <%1>, but does not describe it.").arg(qt(subject)));
    }

    static size_t placeOf(const Places& places, const std::string& subject)
    {
        if (!places.contains(subject))
            failToFind(subject);
        return places.at(subject);
    }

    QString labelOf(const std::string& subject) const
    {
        QString label = qt(value(subject, "skos:prefLabel"));
        if (label.trimmed().isEmpty())
            failToFind(subject);
        return label;
    }

    void addCollection(const std::string& subject, std::optional<size_t> parent)
    {
        if (!m_folders.emplace(subject, m_folders.size()).second)
            return;
        const ListId id = subject.starts_with(collectionSpace)
                              ? qt(subject.substr(collectionSpace.size())).toLongLong(nullptr, 16)
                              : 0;
        m_folderIris.push_back(subject);
        m_bundle.collections.push_back(
            {id > 0 ? id : ListId(hashOf(subject) >> 1), labelOf(subject), parent});
    }

    void readMembers(const std::string& collection, std::vector<size_t>& members) const
    {
        const std::string end = expanded("rdf:nil");
        std::set<std::string> passed;
        for (std::string cell = value(collection, "skos:memberList"); !cell.empty() && cell != end;
             cell = value(cell, "rdf:rest")) {
            if (!passed.insert(cell).second)
                throw Error(Tr::tr("A list in it has no end."));
            members.push_back(placeOf(m_papers, value(cell, "rdf:first")));
        }
    }

    std::string identifier(const std::string& signature, std::string_view predicate,
                           std::string_view space) const
    {
        const auto found = about(signature, predicate);
        if (found.empty())
            return {};
        const std::string& id = found.front()->object;
        return !found.front()->literal && id.starts_with(space) ? id.substr(space.size()) : id;
    }

    Signature readSignature(const std::string& subject) const
    {
        Signature signature{value(subject, "dblp:signatureDblpName"),
                            identifier(subject, "dblp:signatureCreator", personSpace),
                            identifier(subject, "dblp:signatureOrcid", orcidSpace)};
        NameParts parts;
        for (const auto& [name, member] : namePartFields)
            parts.*member = value(subject, ownTerm(name));
        if (parts != NameParts())
            signature.parts = parts;
        return signature;
    }

    Record readRecord(const std::string& subject) const
    {
        Record record;
        record.key =
            about(subject, ownTerm("key")).empty() ? parseDblpKey(subject) : value(subject, ownTerm("key"));
        for (const FieldTerm& term : fieldTerms()) {
            std::string text = term.predicate.empty() ? std::string() : value(subject, term.predicate);
            if (text.empty())
                text = value(subject, ownTerm(term.field));
            else if (term.fromIri)
                text = term.fromIri(text);
            if (!text.empty())
                recordField(term.field).set(record, text);
        }
        record.recovered = value(subject, "carrel:recovered") == "true";
        record.incomplete = value(subject, "carrel:incomplete") == "true";

        std::multimap<int, std::string> signatures;
        for (const rdf::Triple* link : about(subject, "dblp:hasSignature")) {
            const std::string& node = link->object;
            signatures.emplace(
                qt(value(node, "dblp:signatureOrdinal") + value(node, "carrel:position")).toInt(), node);
        }
        for (const auto& [position, node] : signatures) {
            const bool edits = value(node, "rdf:type") == expanded("dblp:EditorSignature");
            (edits ? record.editors : record.authors).push_back(readSignature(node));
        }
        return record;
    }

    Bundle::Paper readPaper(const std::string& subject)
    {
        Bundle::Paper paper{readRecord(subject)};
        paper.own = value(subject, "carrel:enteredByHand") == "true";
        for (const rdf::Triple* correction : about(subject, "carrel:correction")) {
            const RecordField& field = recordField(value(correction->object, "carrel:field"));
            Record trial;
            field.set(trial, paper.was[std::string(field.name)] = value(correction->object, "carrel:was"));
        }
        for (const char* predicate : {"carrel:citeAs", "carrel:alsoCitedAs"})
            for (const rdf::Triple* key : about(subject, predicate))
                paper.keys.push_back(qt(key->object));
        for (const rdf::Triple* tag : about(subject, "carrel:tag")) {
            paper.tags.insert(labelOf(tag->object));
            m_bundle.tagColours[labelOf(tag->object)] = qt(value(tag->object, "schema:color"));
        }
        for (const rdf::Triple* exclusion : about(subject, "carrel:exclusion"))
            paper.exclusions[placeOf(m_folders, value(exclusion->object, "carrel:from"))] =
                qt(value(exclusion->object, "carrel:reason"));
        for (const rdf::Triple* work : about(subject, "dcterms:isVersionOf"))
            paper.versionOf = placeOf(m_papers, work->object);
        for (const rdf::Triple* other : about(subject, "owl:differentFrom"))
            paper.differentFrom.insert(placeOf(m_papers, other->object));
        for (const rdf::Triple* note : about(subject, "skos:note"))
            paper.note = joinedNotes(paper.note, qt(note->object));
        return paper;
    }

    std::vector<rdf::Triple> m_triples;
    TextMap<std::string_view, std::vector<const rdf::Triple*>> m_bySubject;
    std::vector<std::string> m_folderIris;
    Places m_folders;
    Places m_papers;
    Bundle m_bundle;
};

} // namespace
} // namespace carrel::sharing

carrel::Bundle carrel::bundleFromTurtle(std::string_view text)
{
    return sharing::BundleReader(text).read();
}
