#include "models/base/text.h"
#include "models/library/sharing/turtle.h"
#include "models/library/sharing/vocabulary.h"
#include "models/library/work/fields.h"
#include "models/rdf/handles.h"
#include "models/rdf/triples.h"
#include "models/record/identifiers.h"

#include <QUrl>

#include <numeric>

namespace carrel::sharing {
namespace {

struct Node {
    SerdType type = SERD_NOTHING;
    std::string text;
    std::string_view datatype = {};

    /// Without Serd's flags, a literal is written on one line with escapes, which no editor's line ends
    /// change.
    SerdNode serd() const { return {rdf::bytesOf(text.c_str()), text.size(), text.size(), 0, type}; }
};

Node iri(std::string text)
{
    return {SERD_URI, std::move(text)};
}

Node literal(std::string text, std::string_view datatype = {})
{
    if (text.size() > rdf::longestTerm)
        throw Error(rdf::termTooLong());
    return {SERD_LITERAL, std::move(text), datatype};
}

Node literal(const QString& text)
{
    return literal(text.toStdString());
}

/// Serd's writer, with blank nodes and lists written in place.
class Statements {
public:
    Statements()
    {
        const auto append = [](const void* bytes, size_t size, void* text) {
            static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
            return size;
        };
        m_writer.reset(serd_writer_new(SERD_TURTLE, SerdStyle(SERD_STYLE_ABBREVIATED | SERD_STYLE_CURIED),
                                       m_names.get(), nullptr, append, &m_text));
        for (const auto& [name, space] : prefixes) {
            const Node prefix = literal(std::string(name));
            const Node target = iri(std::string(space));
            const std::array nodes{prefix.serd(), target.serd()};
            serd_writer_set_prefix(m_writer.get(), &nodes[0], &nodes[1]);
        }
    }

    void about(Node subject) { m_subject = std::move(subject); }

    void say(std::string_view predicate, const Node& object)
    {
        write(m_subject.type == SERD_BLANK ? SERD_ANON_CONT : 0, m_subject, predicate, object);
    }

    void sayNested(std::string_view predicate, const std::function<void()>& describe)
    {
        const Node blank = newBlank();
        write(SERD_ANON_O_BEGIN, m_subject, predicate, blank);
        Node outer = std::exchange(m_subject, blank);
        describe();
        m_subject = std::move(outer);
        const SerdNode node = blank.serd();
        serd_writer_end_anon(m_writer.get(), &node);
    }

    void sayList(std::string_view predicate, const std::vector<Node>& items)
    {
        if (items.empty())
            return;
        Node cell = newBlank();
        write(SERD_LIST_O_BEGIN, m_subject, predicate, cell);
        for (const Node& item : items) {
            Node rest = &item == &items.back() ? iri(expanded("rdf:nil")) : newBlank();
            write(SERD_LIST_CONT, cell, "rdf:first", item);
            write(SERD_LIST_CONT, cell, "rdf:rest", rest);
            cell = std::move(rest);
        }
    }

    std::string finish()
    {
        m_writer.reset();
        return std::move(m_text);
    }

private:
    Node newBlank() { return {SERD_BLANK, "n" + std::to_string(++m_blanks)}; }

    void write(SerdStatementFlags flags, const Node& subject, std::string_view predicate, const Node& object)
    {
        const Node verb = iri(expanded(predicate));
        const Node datatype = object.datatype.empty() ? Node() : iri(expanded(object.datatype));
        const std::array nodes{subject.serd(), verb.serd(), object.serd(), datatype.serd()};
        if (serd_writer_write_statement(m_writer.get(), flags, nullptr, &nodes[0], &nodes[1], &nodes[2],
                                        object.datatype.empty() ? nullptr : &nodes[3], nullptr))
            throw Error(Tr::tr("Cannot write “%1” as Turtle.").arg(qt(object.text)));
    }

    std::string m_text;
    rdf::EnvHandle m_names{serd_env_new(nullptr)};
    rdf::WriterHandle m_writer;
    Node m_subject;
    size_t m_blanks = 0;
};

Node collectionIri(const Bundle::Folder& folder)
{
    return iri(std::string(collectionSpace) + QByteArray::number(folder.id, 16).toStdString());
}

Node tagIri(const QString& name)
{
    return iri("urn:carrel:tag:" + QUrl::toPercentEncoding(name).toStdString());
}

std::string addressOf(const Record& record)
{
    std::string address;
    if (!record.key.empty())
        address = dblpUrl(record.key);
    else if (!record.doi.empty())
        address = doiUrl(record.doi);
    else if (!record.arxiv.empty())
        address = arxivUrl(record.arxiv);
    return isPlainAddress(address) ? address : "urn:carrel:" + aliasesOf(record).back();
}

class BundleWriter {
public:
    explicit BundleWriter(const Bundle& bundle) : m_bundle(bundle), m_order(bundle.papers.size())
    {
        for (const Bundle::Paper& paper : bundle.papers)
            m_papers.push_back(iri(addressOf(paper.record)));
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, {},
                          [&](size_t at) { return std::tie(m_papers[at].text, bundle.papers[at].record); });
        std::map<std::string, int> uses;
        for (const size_t place : m_order)
            if (const int use = ++uses[m_papers[place].text]; use > 1)
                m_papers[place].text = "urn:carrel:" + aliasesOf(bundle.papers[place].record).back() + ':' +
                                       std::to_string(++uses[{}]);
    }

    std::string write()
    {
        for (const Bundle::Folder& folder : m_bundle.collections)
            writeCollection(folder);
        for (const auto& [name, colour] : m_bundle.tagColours) {
            m_out.about(tagIri(name));
            m_out.say("rdf:type", iri(expanded("skos:Concept")));
            m_out.say("skos:prefLabel", literal(name));
            m_out.say("schema:color", literal(colour));
        }
        for (const size_t place : m_order) {
            m_out.about(m_papers[place]);
            writeRecord(m_bundle.papers[place].record, m_papers[place]);
            writeMarks(m_bundle.papers[place]);
        }
        return m_out.finish();
    }

private:
    void writeCollection(const Bundle::Folder& folder)
    {
        m_out.about(collectionIri(folder));
        m_out.say("rdf:type", iri(expanded("skos:OrderedCollection")));
        m_out.say("skos:prefLabel", literal(folder.name));
        if (folder.parent)
            m_out.say("dcterms:isPartOf", collectionIri(m_bundle.collections[*folder.parent]));
        else
            m_out.say("carrel:format", literal(std::to_string(formatVersion), "xsd:integer"));
        std::vector<Node> members;
        members.reserve(folder.members.size());
        for (const size_t member : folder.members)
            members.push_back(m_papers[member]);
        m_out.sayList("skos:memberList", members);
    }

    void writeRecord(const Record& record, const Node& subject)
    {
        m_out.say("rdf:type", iri(expanded(classOf(record.kind))));
        if (parseDblpKey(subject.text) != record.key)
            m_out.say(ownTerm("key"), literal(record.key));
        for (const FieldTerm& term : fieldTerms()) {
            const std::string value = recordField(term.field).of(record);
            if (value.empty())
                continue;
            if (!term.toIri && !term.predicate.empty())
                m_out.say(term.predicate, literal(value, term.datatype));
            else if (term.toIri && isPlainAddress(term.toIri(value)) &&
                     term.fromIri(term.toIri(value)) == value)
                m_out.say(term.predicate, iri(term.toIri(value)));
            else
                m_out.say(ownTerm(term.field), literal(value));
        }
        if (record.recovered)
            m_out.say("carrel:recovered", literal("true", "xsd:boolean"));
        if (record.incomplete)
            m_out.say("carrel:incomplete", literal("true", "xsd:boolean"));
        // To readers of dblp, an ordinal says that the order is known.
        writeSignatures(record.authors, "dblp:AuthorSignature",
                        record.order == AuthorOrder::Known ? "dblp:signatureOrdinal" : "carrel:position");
        writeSignatures(record.editors, "dblp:EditorSignature", "dblp:signatureOrdinal");
    }

    void writeSignatures(const std::vector<Signature>& signatures, std::string_view type,
                         std::string_view ordinal)
    {
        int position = 0;
        for (const Signature& signature : signatures) {
            m_out.sayNested("dblp:hasSignature", [&] {
                m_out.say("rdf:type", iri(expanded(type)));
                m_out.say(ordinal, literal(std::to_string(++position), "xsd:integer"));
                m_out.say("dblp:signatureDblpName", literal(signature.name));
                writeIdentifier("dblp:signatureCreator", personSpace, signature.personId);
                writeIdentifier("dblp:signatureOrcid", orcidSpace, signature.orcid);
                for (const auto& [name, member] : namePartFields)
                    if (signature.parts && !((*signature.parts).*member).empty())
                        m_out.say(ownTerm(name), literal((*signature.parts).*member));
            });
        }
    }

    void writeIdentifier(std::string_view predicate, std::string_view space, const std::string& id)
    {
        const std::string address = id.find(':') == std::string::npos ? std::string(space) + id : id;
        if (!id.empty())
            m_out.say(predicate,
                      isPlainAddress(address) && !id.starts_with(space) ? iri(address) : literal(id));
    }

    void writeMarks(const Bundle::Paper& paper)
    {
        if (paper.own)
            m_out.say("carrel:enteredByHand", literal("true", "xsd:boolean"));
        for (const auto& correction : paper.was) {
            m_out.sayNested("carrel:correction", [&] {
                m_out.say("carrel:field", literal(correction.first));
                m_out.say("carrel:was", literal(correction.second));
            });
        }
        for (const QString& key : paper.keys)
            m_out.say(&key == paper.keys.data() ? "carrel:citeAs" : "carrel:alsoCitedAs", literal(key));
        for (const QString& tag : paper.tags)
            m_out.say("carrel:tag", tagIri(tag));
        for (const auto& exclusion : paper.exclusions) {
            m_out.sayNested("carrel:exclusion", [&] {
                m_out.say("carrel:from", collectionIri(m_bundle.collections[exclusion.first]));
                m_out.say("carrel:reason", literal(exclusion.second));
            });
        }
        if (paper.versionOf)
            m_out.say("dcterms:isVersionOf", m_papers[*paper.versionOf]);
        std::set<std::string> others;
        for (const size_t other : paper.differentFrom)
            others.insert(m_papers[other].text);
        for (const std::string& other : others)
            m_out.say("owl:differentFrom", iri(other));
        writeNote(paper.note);
    }

    /// The notes of several versions may be too long for one value. The reader joins them again.
    void writeNote(const QString& note)
    {
        QByteArray rest = note.toUtf8();
        while (rest.size() > longestText && rest.lastIndexOf("\n\n", longestText) > 0) {
            const qsizetype end = rest.lastIndexOf("\n\n", longestText);
            m_out.say("skos:note", literal(QString(rest.left(end))));
            rest.remove(0, end + 2);
        }
        if (!rest.isEmpty())
            m_out.say("skos:note", literal(QString(rest)));
    }

    const Bundle& m_bundle;
    std::vector<size_t> m_order;
    std::vector<Node> m_papers;
    Statements m_out;
};

} // namespace
} // namespace carrel::sharing

std::string carrel::turtleOf(const Bundle& bundle)
{
    return sharing::BundleWriter(bundle).write();
}
