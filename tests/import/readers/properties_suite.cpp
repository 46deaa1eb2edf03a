#include "models/rdf/turtle.h"
#include "tests/import/readers/imported.h"

#include <random>

using namespace carrel;
using namespace carrel::test;

namespace {

using Triples = std::vector<rdf::Triple>;

QByteArray bytes(const std::string& text)
{
    return QByteArray::fromStdString(text);
}

/// Papers whose texts look like Turtle's own syntax, with signatures, lists and people described elsewhere.
Triples awkwardGraph(std::mt19937& random)
{
    const QByteArrayList texts{"a .\\n<x:a> <x:b> <x:c> .\\n",
                               "\\n@prefix dblp: <x:> .\\n",
                               "# no comment .",
                               "{ } ",
                               "BASE <x:> ",
                               "\\\"\\\"\\\" .\\n",
                               "''' ",
                               "back\\\\",
                               "Łukasik",
                               "data base."};
    const auto text = [&] {
        return QByteArray('"' + texts[random() % texts.size()] + texts[random() % texts.size()] + "T\"");
    };
    QByteArray turtle = fixture("dblp.ttl") + prefixes;
    for (int paper = 0; paper < 12; ++paper) {
        const QByteArray person = ":person" + QByteArray::number(uint(random() % 5));
        turtle += ":paper" + QByteArray::number(paper) + " a swrc:Article ; dc:title " + text() + ", " +
                  text() + " ; swrc:keywords " + text();
        if (paper % 2 == 0)
            turtle += " ; bibo:authorList (" + person + " " + text() + " [ foaf:name " + text() + " ]) .\n";
        else
            turtle += " ; dblp:hasSignature [ dblp:signatureOrdinal 2 ; dblp:signatureCreator " + person +
                      " ], [ dblp:signatureOrdinal 1 ; dblp:signatureDblpName " + text() + " ] .\n";
        turtle += person + " foaf:name " + text() + " .\n";
    }
    return rdf::parseTurtle(turtle.toStdString());
}

QByteArray spelt(const std::string& term, bool literal = false)
{
    if (literal)
        return '"' + bytes(term).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
    return term.starts_with("_:") ? bytes(term) : QByteArray('<' + bytes(term) + '>');
}

QByteArray asLines(std::span<const rdf::Triple> triples, const QByteArray& graph = {})
{
    QByteArray text;
    for (const auto& [subject, predicate, object, literal] : triples)
        text += spelt(subject) + ' ' + spelt(predicate) + ' ' + spelt(object, literal) +
                (&subject == &triples[0].subject ? "" : graph) + " .\n";
    return text;
}

/// With a prefix and a base that change all the time, long strings, comments and graphs.
QByteArray asAwkwardTrig(const Triples& triples, std::mt19937& random)
{
    QByteArray text;
    for (const auto& [subject, predicate, object, literal] : triples) {
        const size_t split = predicate.find_last_of("#/") + 1;
        const QByteArray space = spelt(predicate.substr(0, split));
        text += random() % 2 ? QByteArray("@prefix p:\n" + space + " .")
                             : QByteArray("prefix p: " + space + '\n');
        const bool relative = subject.starts_with("http://example.org/");
        text += relative ? "BASE <http://example.org/> " : "@base <http://example.net/>.";
        const QByteArray quotes(3, random() % 2 ? '"' : '\'');
        const QByteArray value =
            literal
                ? QByteArray(
                      quotes +
                      bytes(object).replace('\\', "\\\\").replace(quotes[0], QByteArray("\\") + quotes[0]) +
                      quotes)
                : spelt(object);
        const QByteArray statement = spelt(relative ? subject.substr(subject.rfind('/') + 1) : subject) +
                                     " # it's \"\"\" over .\n p:" + bytes(predicate.substr(split)) + ' ' +
                                     value;
        const QByteArrayList wrapped{statement + " .\n", statement + ". ", "{ " + statement + " }\n",
                                     "GRAPH <x:g> {\n<x:a> <x:b> 1.5 .\n" + statement +
                                         " .\n<x:a> <x:b> 'c'@base }"};
        text += wrapped[random() % wrapped.size()];
    }
    return text;
}

QByteArray asXml(const Triples& triples)
{
    QString text = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>";
    const auto named = [](const QString& attribute, const std::string& term) {
        return term.starts_with("_:") ? QString("rdf:nodeID='%1'").arg(qt(term).mid(2))
                                      : QString("rdf:%1='%2'").arg(attribute, qt(term));
    };
    for (const auto& [subject, predicate, object, literal] : triples) {
        const size_t split = predicate.find_last_of("#/") + 1;
        text += QString("<rdf:Description %1><p:%2 xmlns:p='%3' %4>%5</p:%2></rdf:Description>\n")
                    .arg(named("about", subject), qt(predicate.substr(split)), qt(predicate.substr(0, split)),
                         literal ? QString() : named("resource", object),
                         literal ? qt(object).toHtmlEscaped() : QString());
    }
    return (text + "</rdf:RDF>").toUtf8();
}

ReadTuning anyTuning(std::mt19937& random)
{
    qputenv("CARREL_THREADS", QByteArray::number(uint(1 + random() % 4)));
    return {.chunkSize = size_t(1) << random() % 12,
            .batchSize = 1 + random() % 9,
            .memoryBudget = random() % 4000};
}

} // namespace

class PropertiesSuite : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("CARREL_THREADS"); }

    void orderSyntaxAndDivisionChangeNothing()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            Triples triples = awkwardGraph(random);
            const std::vector<Record> expected = importText(asLines(triples)).records;
            QCOMPARE(expected.size(), 15);
            QVERIFY(std::ranges::count(expected, importText(fixture("dblp.ttl")).titled("Lazy")) == 1);
            std::ranges::shuffle(triples, random);
            for (const QByteArray& text : {asLines(triples), asLines(triples, " <x:g>"),
                                           asAwkwardTrig(triples, random), asXml(triples)}) {
                const Imported read = importText(text, anyTuning(random));
                QCOMPARE(read.failure() + read.remarks(), "");
                QVERIFY2(read.records == expected,
                         qPrintable(QString("seed %1: %2").arg(seed).arg(text.first(80))));
            }
        }
    }

    void splittingOverFilesChangesNothing()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            Triples triples = rdf::parseTurtle(fixture("dblp.ttl").toStdString());
            // A label as long as dblp's holds across files. Either file may name a person, so each gets one
            // name.
            std::erase_if(triples, [](const rdf::Triple& triple) { return triple.object == "A. Bardón"; });
            for (rdf::Triple& triple : triples)
                for (std::string* term : {&triple.subject, &triple.object})
                    term->append(term->starts_with("_:") ? 32 : 0, 'f');
            std::ranges::shuffle(triples, random);
            const size_t split = 1 + random() % (triples.size() - 1);
            const Imported read = importTexts(
                {asLines(std::span(triples).first(split)), asLines(std::span(triples).subspan(split))},
                anyTuning(random));
            QVERIFY2(read.records == importText(fixture("dblp.ttl")).records,
                     qPrintable(QString::number(seed)));
        }
    }

    void damageCostsTheSameHoweverTheFileIsDivided()
    {
        constexpr std::string_view signs = "\"'<>.;,[](){}#\\@ \n\xff";
        for (unsigned seed = 500; seed < 700; ++seed) {
            std::mt19937 random(seed);
            QByteArray text =
                seed % 2 ? fixture("dblp.ttl")
                         : asAwkwardTrig(rdf::parseTurtle(fixture("dblp.ttl").toStdString()), random);
            for (int fault = 0; fault < 3; ++fault)
                text[100 + random() % (text.size() - 100)] = signs[random() % signs.size()];
            const Imported whole = importText(text);
            const Imported divided = importText(text, anyTuning(random));
            QVERIFY2(
                divided.records == whole.records && divided.remarks() == whole.remarks(),
                qPrintable(QString("seed %1\n%2\n%3").arg(seed).arg(whole.remarks(), divided.remarks())));
        }
    }
};

CARREL_SUITE(PropertiesSuite)
#include "properties_suite.moc"
