#include "models/online/download.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/online/client.h"
#include "models/online/pattern.h"
#include "models/online/syntax.h"
#include "models/record/identifiers.h"

#include <QHash>
#include <QSet>

#include <set>

namespace carrel {
namespace {

QString termOf(const RdfValue& value)
{
    return value.isIri ? iriTerm(value.text) : literalTerm(value.text);
}

// QLever carries no bindings into a group and may filter before it joins, so each query has the list of
// subjects right beside the triples that it restricts.
QString subjects(const QStringList& iris)
{
    QString values = "VALUES ?s {";
    for (const QString& iri : iris)
        values += u' ' + iriTerm(iri);
    return values + " }\n";
}

QString propertiesOf(const QStringList& iris)
{
    return "{ SELECT ?s ?p ?o { " + subjects(iris) + "?s ?p ?o } }\n";
}

/// Collects the descriptions of publications as Turtle.
class Describer {
public:
    explicit Describer(SparqlClient& client) : m_client(client), m_turtle(sparqlPrefixes().toUtf8()) {}

    void describe(const QStringList& publications)
    {
        QHash<QString, QString> properties;
        addProperties(publications, properties);
        addSignatures(publications, properties);
        for (const QString& publication : publications) {
            if (!properties.contains(publication))
                throw Error(
                    Tr::tr("The server listed %1 but did not describe it. Try again.").arg(publication));
            m_turtle += (iriTerm(publication) + properties[publication] + " .\n").toUtf8();
        }
    }

    /// The proceedings volumes and streams that the publications are in, if they were not described.
    QStringList containers(const QStringList& publications) const
    {
        QStringList iris = (m_containers - QSet<QString>(publications.begin(), publications.end())).values();
        iris.sort();
        return iris;
    }

    /// A volume is written as a plain book, which holds its papers and does not become a record itself.
    void describeContainers(const QStringList& iris)
    {
        const QString pattern =
            propertiesOf(iris) +
            "FILTER(?p IN (dblp:title, dblp:primaryStreamTitle, dblp:publishedBy, "
            "dblp:publishersAddress, dblp:publishedInSeries, dblp:publishedInSeriesVolume))";
        m_client.select({"s", "p", "o"}, pattern, [&](const SparqlRow& row) {
            const QString predicate = iriTerm(row[1].text);
            const QString property =
                predicate == u"dblp:title"
                    ? "a <http://purl.org/ontology/bibo/Book> ; <http://purl.org/dc/terms/title> " +
                          literalTerm(qt(withoutFinalStop(row[2].text.toStdString())))
                    : predicate + u' ' + termOf(row[2]);
            m_turtle += (iriTerm(row[0].text) + u' ' + property + " .\n").toUtf8();
        });
    }

    bool found(const QString& identifier) const { return m_aliases.contains(aliasFor(identifier)); }
    const QByteArray& turtle() const { return m_turtle; }

private:
    static QString aliasFor(const QString& text) { return qt(parseAlias(text.toStdString())); }

    void addProperties(const QStringList& publications, QHash<QString, QString>& properties)
    {
        for (const QString& publication : publications)
            m_aliases << aliasFor(publication);
        m_client.select({"s", "p", "o"},
                        propertiesOf(publications) +
                            "FILTER(!isBlank(?o))\nFILTER(?p NOT IN (dblp:hasSignature, dblp:authoredBy, "
                            "dblp:editedBy, dblp:createdBy, <http://www.w3.org/2000/01/rdf-schema#label>, "
                            "<http://www.w3.org/2002/07/owl#sameAs>))",
                        [&](const SparqlRow& row) {
                            const QString predicate = iriTerm(row[1].text);
                            properties[row[0].text] += "\n " + predicate + u' ' + termOf(row[2]) + " ;";
                            if (predicate == u"dblp:doi" || predicate == u"dblp:publishedInJournalVolume")
                                m_aliases << aliasFor(row[2].text);
                            if (predicate == u"dblp:publishedAsPartOf" ||
                                predicate == u"dblp:publishedInStream")
                                m_containers << row[2].text;
                        });
    }

    void addSignatures(const QStringList& publications, QHash<QString, QString>& properties)
    {
        SparqlRow previous;
        m_client.select(
            {"s", "role", "ordinal", "name", "creator", "orcid"},
            subjects(publications) +
                "?s dblp:hasSignature ?signature .\n"
                "?signature a ?role ; dblp:signatureOrdinal ?ordinal ; dblp:signatureDblpName ?name .\n"
                "OPTIONAL { ?signature dblp:signatureCreator ?creator }\n"
                "OPTIONAL { ?signature dblp:signatureOrcid ?orcid }",
            [&](const SparqlRow& row) {
                const QString role = iriTerm(row[1].text);
                const bool repeated =
                    !previous.empty() && std::equal(row.begin(), row.begin() + 3, previous.begin());
                if (repeated || (role != u"dblp:AuthorSignature" && role != u"dblp:EditorSignature"))
                    return;
                previous = row;
                QString& text = properties[row[0].text];
                text += "\n dblp:hasSignature [ a " + role + " ; dblp:signatureOrdinal " +
                        QString::number(row[2].text.toInt()) + " ; dblp:signatureDblpName " + termOf(row[3]);
                if (!row[4].text.isEmpty())
                    text += " ; dblp:signatureCreator " + termOf(row[4]);
                if (!row[5].text.isEmpty())
                    text += " ; dblp:signatureOrcid " + termOf(row[5]);
                text += " ] ;";
            });
    }

    SparqlClient& m_client;
    QByteArray m_turtle;
    QSet<QString> m_containers;
    QSet<QString> m_aliases;
};

QStringList publicationsMatching(const QStringList& patterns, SparqlClient& client, const Progress& progress)
{
    std::set<QString> found;
    for (const QString& pattern : patterns) {
        client.select({"s"}, pattern, [&](const SparqlRow& row) {
            if (row[0].isIri)
                found.insert(row[0].text);
            if (found.size() > mostFetchedRecords)
                throw Error(
                    Tr::tr("More than %L1 publications match. Ask for fewer years, or import dblp’s dump.")
                        .arg(mostFetchedRecords));
        });
        progress.advance();
    }
    return {found.begin(), found.end()};
}

} // namespace

QString missingText(const Download& download)
{
    constexpr int mostNamed = 20;
    return Tr::tr("%Ln identifier(s) not found at dblp: %1", nullptr, int(download.missing.size()))
        .arg(download.missing.mid(0, mostNamed).join(", ") +
             (download.missing.size() > mostNamed ? ", …" : ""));
}

Download download(const FetchRequest& request, const TopicDefinitions& topics, const Endpoint& endpoint,
                  const Progress& progress)
{
    const QStringList patterns = patternsOf(request, topics);
    SparqlClient client(endpoint, progress);
    progress.begin(Tr::tr("Searching at %1").arg(endpoint.url.host()),
                   patterns.size() > 1 ? patterns.size() : 0);
    const QStringList publications = publicationsMatching(patterns, client, progress);
    if (publications.isEmpty())
        throw Error(Tr::tr("No publication at %1 matches.").arg(endpoint.url.host()));

    Describer describer(client);
    const auto inBatches = [&](const QString& stage, const QStringList& iris, auto describe) {
        progress.begin(stage, iris.size());
        for (qsizetype start = 0; start < iris.size(); start += endpoint.batchRecords) {
            const QStringList batch = iris.mid(start, endpoint.batchRecords);
            std::invoke(describe, describer, batch);
            progress.advance(batch.size());
        }
    };
    inBatches(Tr::tr("Getting %Ln record(s)", nullptr, int(publications.size())), publications,
              &Describer::describe);
    inBatches(Tr::tr("Getting the titles of venues"), describer.containers(publications),
              &Describer::describeContainers);

    Download result{{sourceNameOf(request), addressOf(request), describer.turtle()}, localFilterOf(request)};
    for (const QString& identifier : request.identifiers)
        if (!describer.found(identifier))
            result.missing << identifier;
    return result;
}

} // namespace carrel
