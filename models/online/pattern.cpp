#include "models/online/pattern.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/online/prefilter.h"
#include "models/online/syntax.h"
#include "models/record/identifiers.h"

namespace carrel {
namespace {

constexpr int mostIdentifiers = 5'000;

QString withAny(const QString& predicate, const QString& variable, const QStringList& terms)
{
    return "VALUES " + variable + " { " + terms.join(u' ') + " } ?s " + predicate + u' ' + variable + " .\n";
}

QString anyOf(const QStringList& patterns)
{
    return "{ " + patterns.join(" } UNION { ") + " }\n";
}

QString streamTerm(const QString& key)
{
    return iriTerm("https://dblp.org/streams/" + key);
}

QString nameExpression(const QString& name)
{
    const QString words = wordsExpression(name);
    if (words.isEmpty())
        throw UsageError(Tr::tr("“%1” is not a name.").arg(name));
    return words + "[.]?";
}

/// A name is that on the publications, where volumes add a number, or the one that the stream's title has.
QString venuePattern(const QString& venue)
{
    if (const QString key = parseStreamKey(venue); !key.isEmpty())
        return "?s dblp:publishedInStream " + streamTerm(key) + " .\n";
    const QString name = nameExpression(venue);
    return anyOf(
        {"{ SELECT DISTINCT ?venue { { SELECT ?venue { ?any dblp:publishedIn ?venue } GROUP BY ?venue } FILTER(" +
             regexCondition("?venue", u'^' + name + "[)]?( [(].*[)])?$") + ") } } ?s dblp:publishedIn ?venue",
         "{ SELECT ?series { ?series dblp:primaryStreamTitle ?seriesTitle FILTER(" +
             regexCondition("?seriesTitle", u'^' + name + "[)]?( [(].*[)])?$|[(]" + name + "[)]$") +
             ") } } ?s dblp:publishedInStream ?series"});
}

/// A name without its number stands for all who share it.
QString authorPattern(const QString& author)
{
    QString people;
    if (const QString id = parsePersonId(author); !id.isEmpty())
        people = "VALUES ?person { " + iriTerm("https://dblp.org/pid/" + id) + " }";
    else if (const QString orcid = parseOrcidId(author); !orcid.isEmpty())
        people = "?person dblp:orcid " + iriTerm("https://orcid.org/" + orcid) + " .";
    else
        people = "{ SELECT DISTINCT ?person { ?person dblp:creatorName ?name FILTER(" +
                 regexCondition("?name", u'^' + nameExpression(author) + "( [0-9]{4})?$") + ") } }";
    return anyOf({people + " ?s dblp:authoredBy ?person", people + " ?s dblp:editedBy ?person"});
}

QString identifierPattern(const QStringList& identifiers)
{
    if (identifiers.size() > mostIdentifiers)
        throw UsageError(Tr::tr("At most %L1 identifiers can be fetched at once.").arg(mostIdentifiers));
    QStringList records;
    QStringList dois;
    QStringList volumes;
    for (const QString& identifier : identifiers) {
        const std::string text = identifier.toStdString();
        if (const QString key = qt(parseDblpKey(text)); !key.isEmpty()) {
            records << iriTerm("https://dblp.org/rec/" + key);
        } else if (const QString arxiv = qt(parseArxiv(text)); !arxiv.isEmpty()) {
            volumes << literalTerm("abs/" + arxiv);
        } else {
            // An IRI has case, where a DOI has none. dblp's are in upper case.
            const QString doi = qt(parseDoi(text));
            for (const QString& spelling : {doi.toUpper(), doi, doi.toLower()})
                dois << iriTerm("https://doi.org/" + spelling);
        }
    }
    dois.removeDuplicates();
    QStringList ways;
    if (!records.isEmpty())
        ways << "VALUES ?s { " + records.join(u' ') + " }";
    if (!dois.isEmpty())
        ways << withAny("dblp:doi", "?doi", dois);
    if (!volumes.isEmpty())
        ways << withAny("dblp:publishedInJournalVolume", "?volume", volumes);
    return anyOf(ways);
}

/// The filters stand outside the joins, so that they see only what the joins leave.
QString filteredPattern(const FetchRequest& request, QString joins, const Prefilter& prefilter)
{
    QStringList streams;
    for (const QString& key : prefilter.streams)
        streams << streamTerm(key);
    if (!streams.isEmpty())
        joins += withAny("dblp:publishedInStream", "?stream", streams);
    joins += "?s dblp:title ?title .\n";

    // A year is a gYear or a string, and only as a string does it compare on every engine.
    QStringList conditions;
    if (request.firstYear)
        conditions << QString("STR(?year) >= \"%1\"").arg(request.firstYear);
    if (request.lastYear)
        conditions << QString("STR(?year) <= \"%1\"").arg(request.lastYear);
    const bool dated = !conditions.isEmpty();
    QString pattern = dated ? "{ SELECT ?s ?title ?year {\n" + joins + "?s dblp:yearOfPublication ?year } }"
                            : "{ SELECT ?s ?title {\n" + joins + "} }";
    for (const QString& condition : conditions + prefilter.conditions)
        pattern += "\nFILTER(" + condition + u')';
    return pattern;
}

} // namespace

QStringList patternsOf(const FetchRequest& request, const TopicDefinitions& topics)
{
    QString joins;
    if (!request.identifiers.isEmpty())
        joins += identifierPattern(request.identifiers);
    if (!request.author.isEmpty())
        joins += authorPattern(request.author);
    if (!request.venue.isEmpty())
        joins += venuePattern(request.venue);

    QStringList patterns;
    for (const Prefilter& prefilter :
         prefiltersOf(parseQuery(localFilterOf(request).toStdString()), topics)) {
        if (joins.isEmpty() && !prefilter.narrows)
            throw UsageError(
                request.topic.isEmpty()
                    ? Tr::tr("Say what to get: the field, a venue, an author, title words or an identifier.")
                    : Tr::tr("The topic “%1” can match any title in any venue, so it cannot be fetched.")
                          .arg(request.topic));
        patterns << filteredPattern(request, joins, prefilter);
    }
    return patterns;
}

} // namespace carrel
