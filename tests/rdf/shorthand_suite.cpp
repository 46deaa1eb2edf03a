// A text in shorthand must give the triples of its original, or else be refused.
#include "models/rdf/parser.h"
#include "tests/support/suite.h"

#include <random>

using namespace carrel::rdf;

namespace {

class Transcript : public TripleSink {
public:
    QByteArray text;

    unsigned predicate(std::string_view iri) override
    {
        m_predicates.emplace_back(iri);
        return unsigned(m_predicates.size());
    }
    void add(const Term& subject, unsigned predicate, const Term& object) override
    {
        text +=
            spelt(subject) + QByteArray::fromStdString(m_predicates[predicate - 1]) + spelt(object) + '\n';
    }
    void damage(const Term& subject) override { text += "damaged " + spelt(subject); }
    void skip(qint64, const QString&) override { text += "skipped"; }
    size_t mark() const override { return text.size(); }
    void rollBack(size_t mark) override { text.truncate(qsizetype(mark)); }

private:
    static QByteArray spelt(const Term& term)
    {
        const std::string parts = std::to_string(int(term.kind)) + std::string(term.text) + '@' +
                                  std::string(term.language) + std::to_string(term.number);
        return '(' + QByteArray::fromStdString(parts) + ')';
    }

    std::vector<std::string> m_predicates;
};

/// None if the text has a fault.
std::optional<QByteArray> triplesOf(const std::string& text)
{
    Transcript transcript;
    const bool fails =
        Parser(Names("file:///a/b"), SIZE_MAX, transcript).parse(text.c_str(), SERD_TRIG).has_value();
    return fails ? std::nullopt : std::optional(transcript.text);
}

std::optional<QByteArray> triplesInShorthand(const std::string& text)
{
    Transcript transcript;
    const bool works = Parser(Names("file:///a/b"), SIZE_MAX, transcript).parse(Shorthand(text));
    return works ? std::optional(transcript.text) : std::nullopt;
}

const std::string sample =
    "@prefix ex: <https://x.example/#> . PREFIX o: <other/>\n"
    "@base <https://x.example/base/> . # a \"comment\" <with> ex:terms\n"
    "ex:one a ex:Paper, o:Thing ; ex:title \"A #1 <title>\"@en-GB, \"\", \"!???\" ;\n"
    "  ex:year \"2020\"^^ex:gYear, 12, -1.5e3, true ; ex:see <../two#x>, <>, <!?@A> ;\n"
    "  ex:says \"\\\"Ring\\\" \\u00e9\" ; ex:by [ ex:name \"Lio\" ], ( ex:a-b _:x ex:1 ) .\n"
    "ex:graph { _:x ex:p ex:a.b . <urn:x> ex:p ex:end.}\n";

} // namespace

class ShorthandSuite : public QObject {
    Q_OBJECT

private slots:
    void plainTurtleIsReadInShorthand()
    {
        QVERIFY(triplesOf(sample).value().contains("https://x.example/two#x"));
        QCOMPARE(triplesInShorthand(sample).value(), triplesOf(sample).value());
    }

    void thereMayBeMoreTermsThanStandIns()
    {
        std::string text;
        for (int copy = 0; copy < 1'500; ++copy)
            text += "@prefix ex: <urn:x:> . ex:a ex:b \"" + std::to_string(copy) +
                    "\", <c>, ex:d, \"\", <e>, <f>, <g>, "
                    "<h>, <i>, <j>, <k>, <l>, <m>, <n>, <o> .\n";
        QCOMPARE(triplesInShorthand(text).value(), triplesOf(text).value());
        QVERIFY(!triplesInShorthand(text + "ex:a ex:b \"!???\" ."));
    }

    void noChangeOfTheTextMakesTheTwoDiffer()
    {
        const std::string_view letters = " \n\t.,;:<>\"'\\#@^![](){}_-a1e|u";
        std::mt19937 random(1);
        int read = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string text = sample;
            for (size_t changes = 1 + random() % 3; changes > 0; --changes)
                text.replace(random() % text.size(), random() % 3, random() % 2,
                             letters[random() % letters.size()]);
            if (const std::optional<QByteArray> triples = triplesInShorthand(text)) {
                QVERIFY2(triples == triplesOf(text), text.c_str());
                ++read;
            }
        }
        QVERIFY(read > 1'000);
    }
};

CARREL_SUITE(ShorthandSuite)
#include "shorthand_suite.moc"
