#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/library.h"
#include "models/library/own_fields.h"
#include "models/search/fields.h"
#include "models/search/words.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace carrel;
using test::paper;

namespace {

/// Query text, with what it means worked out the slow way.
struct Naive {
    QString text;
    std::function<bool(const Record&)> holds;
};

Naive randomTerm(std::mt19937& random)
{
    const auto pick = [&](const QStringList& choices) {
        return choices[qsizetype(random() % choices.size())];
    };
    if (const int year = 2015 + int(random() % 8), last = year + int(random() % 3); random() % 6 == 0)
        return {QString("year:%1..%2").arg(year).arg(last),
                [=](const Record& r) { return r.year >= year && r.year <= last; }};
    if (random() % 10 == 0)
        return {"type:article", [](const Record& r) { return r.kind == Kind::Article; }};

    const QString field = pick({"", "", "title:", "author:", "venue:"});
    const QStringList words{"deep", "learning", "GPU",   "ring", "train", "UBER",  "mo",
                            "lio",  "rita",     "ringo", "days", "wxy",   "marrin"};
    const bool quoted = random() % 3 == 0;
    const QString value = quoted ? pick(words) + (random() % 2 ? u' ' + pick(words) : "")
                                 : pick(words).left(1 + qsizetype(random() % 6));
    const std::string wanted = ' ' + fold(value.toStdString()) + (quoted ? " " : "");
    return {field + (quoted ? u'"' + value + u'"' : value), [=](const Record& r) {
                const auto in = [&](const char* name, const std::string& text) {
                    return (field.isEmpty() || field == name) &&
                           (' ' + fold(text) + ' ').find(wanted) != std::string::npos;
                };
                return in("title:", r.title) || in("venue:", r.venue) ||
                       std::ranges::any_of(r.authors,
                                           [&](const Signature& one) { return in("author:", one.name); });
            }};
}

Naive randomQuery(std::mt19937& random, int depth)
{
    if (depth == 0 || random() % 4 == 0)
        return randomTerm(random);
    const Naive a = randomQuery(random, depth - 1);
    const Naive b = randomQuery(random, depth - 1);
    switch (random() % 3) {
    case 0: return {a.text + u' ' + b.text, [=](const Record& r) { return a.holds(r) && b.holds(r); }};
    case 1:
        return {u'(' + a.text + " OR " + b.text + u')',
                [=](const Record& r) { return a.holds(r) || b.holds(r); }};
    default:
        return {(random() % 2 ? "-(" : "NOT (") + a.text + u')',
                [=](const Record& r) { return !a.holds(r); }};
    }
}

} // namespace

class QuerySuite : public QObject {
    Q_OBJECT

    Catalog m_catalog;

    QString found(const QString& query, Syntax syntax = Syntax::Strict) const
    {
        QString letters;
        select(parseQuery(query.toStdString(), syntax), m_catalog, {}, syntax).forEach([&](PublicationId id) {
            letters += qt(m_catalog.record(id).pages);
        });
        std::ranges::sort(letters);
        return letters;
    }

private slots:
    void initTestCase()
    {
        std::vector records{
            paper("HAL: Computer System (v2).", {"Eva Bardón", "Jo Łukasik"}, 2018),
            paper("Parallel I/O in C++", {"Lio Wen 0003", "Kai Sørli"}, 2020),
            paper("I Ordered an All-Reduce in C", {"Lio Wen 0007", "Rita Mo"}, 2022),
            paper("Allreduce: a Survey", {"Lio Wen", "Rolf Palermo", "Rita Moreno"}, 0, "WXY Workshops")};
        for (char letter = 'a'; Record & record : records)
            record.pages = letter++;
        records[0].doi = "10.5555/x(07)[QQ]2;1";
        records[1].key = "tr/made/WenS20";
        records[2].arxiv = "2101.00001";
        records[3].abstract = "On gossip at work: 1) data/model/pipeline, 2) x.";
        m_catalog = Catalog::of(records);
    }

    void findsWhatAPersonExpects_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("letters");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"", "abcd"},
            {"bardon lukasik", "a"},
            {"sorli", "b"},
            {"author:\"Lio Wen\"", "bcd"},
            {"author:\"Lio Wen 0003\"", "b"},
            {"author:=\"Lio Wen\"", "d"},
            {"author:=\"Rita Mo\"", "c"},
            {"\"bardon jo\"", ""},
            {"I/O", "b"},
            {"all-reduce", "cd"},
            {"C++", "b"},
            {"HAL: Computer System (v2)", "a"},
            {"Allreduce - a Survey", "d"},
            {"“computer system”", "a"},
            {"venue:=\"WXY\"", "abc"},
            {"year:2020..", "bc"},
            {"year:..2020", "ab"},
            {"year:none", "d"},
            {"hal OR wen -survey", "abc"},
            {"author:(mo OR sorli) NOT survey", "bc"},
            {"https://doi.org/10.5555/X(07)%5BQQ%5D2;1", "a"},
            {"(doi:10.5555/x(07)[qq]2;1)", "a"},
            {"https://dblp.org/rec/tr/made/WenS20.html", "b"},
            {"key:tr/made/WenS20", "b"},
            {"arXiv:2101.00001v2", "c"},
            {"gossip", "d"},
            {"1) data/model/pipeline 2) work: x", "d"}};
        for (const auto& [query, letters] : cases)
            QTest::newRow(query) << query << letters;
    }

    void findsWhatAPersonExpects()
    {
        QFETCH(QString, query);
        QTEST(found(query), "letters");
    }

    void aHalfTypedQueryIsWrongOnlyWhenStrict()
    {
        for (const auto& [query, letters] : {std::pair{"\"computer sys", "a"},
                                             {"(hal OR sorli", "ab"},
                                             {"hal OR", "a"},
                                             {"hal author:", "a"},
                                             {"hal)", "a"},
                                             {"year:201", "a"},
                                             {"type:inproc", "abcd"},
                                             {"type:x", ""},
                                             {"hal NOT", "a"},
                                             {"?", "abcd"}}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, found(query));
            QCOMPARE(found(query, Syntax::Forgiving), letters);
        }
        QVERIFY_THROWS_EXCEPTION(UsageError, found(QString(100'000, u'('), Syntax::Forgiving));
    }

    void agreesWithANaiveScan()
    {
        std::mt19937 random(7);
        std::vector<Record> records = test::randomRecords(random, 400);
        Amendments amendments;
        for (; records.size() > 370; records.pop_back())
            amendments.entries.push_back(
                {records.size() % 2 ? std::optional(PublicationId(records.size() - 370)) : std::nullopt,
                 records.back()});
        const Catalog catalog = Catalog::of(records).amended(amendments);
        for (int round = 0; round < 600; ++round) {
            const Naive naive = randomQuery(random, 3);
            std::vector<PublicationId> expected = catalog.works().ids();
            std::erase_if(expected, [&](PublicationId id) { return !naive.holds(catalog.record(id)); });
            QVERIFY2(select(parseQuery(naive.text.toStdString()), catalog).ids() == expected,
                     qPrintable(naive.text));

            // A click narrows whatever is typed so far.
            const QString typed = naive.text.left(qsizetype(random() % naive.text.size()));
            select(parseQuery(narrowed(typed, "year:2016").toStdString(), Syntax::Forgiving), catalog, {},
                   Syntax::Forgiving)
                .forEach([&](PublicationId id) { QVERIFY2(catalog.year(id) == 2016, qPrintable(typed)); });
        }
    }

    void completes()
    {
        Snapshot snapshot{m_catalog};
        snapshot.sources.emplace_back().name = "My survey";
        const auto first = [&](const QString& typed) {
            const auto all = completionsFor(typed, snapshot);
            return all.empty() ? QString() : all.front().text;
        };
        QCOMPARE(first("gpu -auth"), "gpu -author:");
        QCOMPARE(first("gpu author:bard"), "gpu author:=\"Eva Bardón\" ");
        QCOMPARE(first("venue:\"wxy w"), "venue:=\"WXY Workshops\" ");
        QCOMPARE(first("source:"), "source:\"My survey\" ");
        QCOMPARE(first("is:star"), "is:starred ");
        QCOMPARE(first("type:inp"), "type:inproceedings ");
        QCOMPARE(first("gpu "), "");
    }

    void everyFieldIsCompleteAndDocumented()
    {
        QFile page(QFINDTESTDATA("../../../docs/queries.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString documentation = page.readAll();
        for (const QueryField& field : queryFields()) {
            const QString start = qt(field.name) + u':';
            QVERIFY2(field.help && (field.takesWords() || field.select), qPrintable(start));
            QVERIFY2(documentation.contains(u'`' + start), qPrintable(start));
            QCOMPARE(parseQuery((start + "x").toStdString()).field, &field);
            if (field.needsUserData)
                QVERIFY_THROWS_EXCEPTION(UsageError, found(start + "x"));
        }
    }

    void highlightsWhatIsWanted()
    {
        const auto phrases =
            wantedPhrases(parseQuery("pipe \"uber gpus\" -for author:on"), SearchField::Title);
        QVERIFY(matchesIn("Über GPUs for Pipelines on", phrases) ==
                std::vector<TextRange>({{0, 9}, {14, 4}}));
    }
};

CARREL_SUITE(QuerySuite)
#include "query_suite.moc"
