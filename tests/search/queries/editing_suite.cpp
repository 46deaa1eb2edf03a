#include "models/base/error.h"
#include "models/base/text.h"
#include "models/search/fields.h"
#include "tests/support/suite.h"

#include <random>

using namespace carrel;

namespace {

/// Makes queries with every field, awkward values and any nesting.
class QueryMaker {
public:
    explicit QueryMaker(unsigned seed) : m_random(seed) {}

    Query query(int depth)
    {
        if (depth == 0 || below(4) == 0)
            return term();
        Query group{std::array{Query::Op::And, Query::Op::Or, Query::Op::Not}[below(3)]};
        const size_t operands = group.op == Query::Op::Not ? 1 : 2 + below(2);
        while (group.operands.size() < operands)
            group.operands.push_back(query(depth - 1));
        return group;
    }

    /// Pieces of the language in any order, as someone might have typed them so far.
    QString jumble()
    {
        static const QStringList pieces{" ",    " ",     " ",      "(",    ")",   "\"", "-",
                                        " OR ", " AND ", "NOT ",   "tag:", "in:", "=",  "gpu",
                                        "Old",  "1)",    "title:", "?",    "é",   "f("};
        QString text;
        for (size_t count = below(12); count > 0; --count)
            text += pieces[qsizetype(below(pieces.size()))];
        return text;
    }

private:
    size_t below(size_t limit) { return m_random() % limit; }

    Query term()
    {
        static const std::vector<std::string> words{"gpu", "Old", "O(n)", "f(", "--x", "all-reduce", "Über"};
        static const std::vector<std::string> phrases{"old", "a \"b\" \\", "OR", "x) (y", "tag:a", "“q”"};
        Query term{Query::Op::Term};
        term.field = below(3) == 0 ? &plainWords() : &queryFields()[below(queryFields().size())];
        term.match = Query::Match(below(term.field == &plainWords() ? 2 : 3));
        const std::vector<std::string>& values = term.match == Query::Match::Prefix ? words : phrases;
        term.value = values[below(values.size())];
        return term;
    }

    std::mt19937 m_random;
};

Query parsedAsTyped(const QString& text)
{
    return parseQuery(text.toStdString(), Syntax::Forgiving);
}

QStringList valuesIn(const QString& text)
{
    const Query query = parsedAsTyped(text);
    QStringList values;
    for (const Query* term : termsOf(query))
        values << qt(term->field->name) + u':' + qt(term->value);
    return values;
}

} // namespace

class EditingSuite : public QObject {
    Q_OBJECT

private slots:
    void narrowingKeepsTheSpelling()
    {
        QCOMPARE(narrowed("mpi OR nccl", "year:2020"), "(mpi OR nccl) year:2020");
        QCOMPARE(narrowed("gpu year:2018..2022 ", yearTerm(2019, 2019)), "gpu year:2019");
        QCOMPARE(narrowed("Year:(2018 OR 2020) -year:2017", "year:2019"), "-year:2017 year:2019");
        QCOMPARE(narrowed("Title:(a b) AND NOT “c d”", "tag:x"), "Title:(a b) AND NOT “c d” tag:x");
        QCOMPARE(narrowed("in:\"survey\" gpu", "in:Survey"), "in:\"survey\" gpu");
        QCOMPARE(finished("gpu (a OR \"b c"), "gpu (a OR \"b c\")");
        QCOMPARE(widened("gpu venue:=\"A B\" -x", "venue:=\"A B\""), "gpu -x");
        QCOMPARE(widened("NOT in:A gpu -excluded:a", "-in:A -excluded:A"), "gpu");
    }

    void aPartOfATermIsNoTerm()
    {
        QVERIFY(isNarrowedBy("-excluded:A gpu -in:A", "-in:A -excluded:A"));
        for (const char* query : {"in:AB", "-in:A", "in:A OR gpu", "\"in:A\"", "note:in:A", ""})
            QVERIFY2(!isNarrowedBy(query, "in:A"), query);
        QVERIFY(mentions("gpu OR -new:(x OR \"weekly\")", Named::Search, "Weekly"));
        QVERIFY(!mentions("in:Weekly2 tag:Weekly \"in:Weekly\"", Named::Search, "Weekly"));
        QCOMPARE(namesNarrowedTo(parsedAsTyped("in:A -in:B (in:C OR x) excluded:D tag:E"), Named::Collection),
                 QStringList({"A", "D"}));
        QVERIFY(hasCondition(parsedAsTyped("-gpu")));
        QVERIFY(!hasCondition(parsedAsTyped("versions:all")));
    }

    void renamingChangesOnlyTheName()
    {
        QCOMPARE(renamed("a  TAG:(A OR ab) in:a -tag:\"a\"x", Named::Tag, "a", "b"),
                 "a  TAG:(b OR ab) in:a -tag:b x");
        const QString odd = R"(a "b" \ (c) OR)";
        QCOMPARE(qt(parsedAsTyped(renamed("in:x", Named::Collection, "x", odd)).value), odd);
    }

    void aQueryTooDeepToParseIsLeftWhole()
    {
        const QString deep = QString(200, u'(') + "tag:a";
        QCOMPARE(narrowed(deep, "gpu"), deep + " gpu");
        QCOMPARE(renamed(deep, Named::Tag, "a", "b"), deep);
    }

    void theTextOfAQueryParsesToIt()
    {
        QueryMaker maker(1);
        for (int round = 0; round < 3000; ++round) {
            const Query query = maker.query(3);
            QVERIFY2(parseQuery(textOf(query)) == query, textOf(query).c_str());
        }
    }

    void wideningUndoesNarrowing()
    {
        QueryMaker maker(2);
        const QString terms = "-in:\"A b\" tag:fresh";
        for (int round = 0; round < 6000; ++round) {
            const QString typed = round % 2 == 0 ? maker.jumble() : qt(textOf(maker.query(3)));
            const QString narrow = narrowed(typed, terms);
            QVERIFY2(finished(narrow) == narrow, qPrintable(typed));
            QVERIFY2(isNarrowedBy(narrow, terms), qPrintable(typed));
            QVERIFY2(narrowed(narrow, terms) == narrow, qPrintable(typed));
            QVERIFY2(valuesIn(widened(narrow, terms)) == valuesIn(typed), qPrintable(typed));
            if (round % 2 == 1)
                QVERIFY2(parsedAsTyped(widened(narrow, terms)) == parsedAsTyped(typed), qPrintable(typed));
        }
    }

    void renamingReachesEveryMentionAndNothingElse()
    {
        QueryMaker maker(3);
        for (int round = 0; round < 6000; ++round) {
            const QString before = round % 2 == 0 ? maker.jumble() : qt(textOf(maker.query(3)));
            const QString newName = round % 3 == 0 ? "New" : "New (one";
            QStringList expected = valuesIn(before);
            for (QString& term : expected)
                if (sameName(term, "tag:old"))
                    term = "tag:" + newName;
            const QString after = renamed(before, Named::Tag, "old", newName);
            QVERIFY2(valuesIn(after) == expected, qPrintable(before));
            QCOMPARE(mentions(before, Named::Tag, "old"), after != before);
        }
    }
};

CARREL_SUITE(EditingSuite)
#include "editing_suite.moc"
