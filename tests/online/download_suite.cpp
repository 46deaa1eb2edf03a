#include "models/online/download.h"

#include "models/base/error.h"
#include "models/base/job.h"
#include "models/base/text.h"
#include "models/online/completion.h"
#include "models/record/identifiers.h"
#include "models/search/topics/topics.h"
#include "tests/online/servers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace carrel;
using namespace carrel::test;

namespace {

std::vector<Record> recordsIn(const Input& input)
{
    std::mutex mutex;
    std::vector<Record> records;
    const auto sink = [&](size_t, std::span<const Record> batch) {
        const std::scoped_lock lock(mutex);
        records.insert(records.end(), batch.begin(), batch.end());
    };
    const ReadReport report = readRecords({&input, 1}, sink, QDir::tempPath(), {}).front();
    if (!report.failure.isEmpty() || report.skipped > 0)
        throw Error("unreadable: " + report.failure);
    std::ranges::sort(records, {}, &Record::key);
    return records;
}

QString shortKeys(const std::vector<Record>& records)
{
    QStringList keys;
    for (const Record& record : records)
        keys << qt(record.key).section(u'/', -1);
    keys.sort();
    return keys.join(u' ');
}

FetchRequest pasted(const QString& text)
{
    FetchRequest request;
    addPasted(request, text);
    return request;
}

QString failureOf(const FetchRequest& request, const Endpoint& endpoint, const TopicDefinitions& topics = {})
{
    try {
        download(request, topics, endpoint, {});
    } catch (const Error& error) {
        return error.message();
    }
    return "no failure";
}

QByteArray resultOf(const QByteArrayList& keys, bool whole)
{
    QByteArrayList rows;
    for (const QByteArray& key : keys)
        rows << R"({"s":{"type":"uri","value":"https://dblp.org/rec/conf/x/)" + key + "\"}}";
    if (whole)
        rows << R"({"last":{"type":"literal","value":"1"}})";
    return R"({"head":{"vars":["last","s"]},"results":{"bindings":[)" + rows.join(',') + "]}}";
}

} // namespace

class DownloadSuite : public QObject {
    Q_OBJECT

    std::unique_ptr<Engine> m_engine;

    Download get(const FetchRequest& request) const
    {
        return download(request, {}, endpointAt(m_engine->address()), {});
    }

private slots:
    void initTestCase()
    {
        m_engine = std::make_unique<Engine>();
        QVERIFY2(m_engine->started(), "these tests need python3-rdflib");
    }
    void cleanupTestCase() { m_engine.reset(); }

    void findsWhatWasAskedFor_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("keys");
        const auto row = [](const char* name, const FetchRequest& request, const char* keys) {
            QTest::newRow(name) << addressOf(request) << keys;
        };
        row("venue with its workshops", {.venue = "sc"}, "2020 Mo21 TarnW23 WenMB20");
        row("venue in volumes", {.venue = "IPDPS"}, "Bardon19");
        row("venue key and years", {.venue = "conf/sc", .firstYear = 2021, .lastYear = 2022}, "Mo21");
        row("venue page", pasted("https://dblp.org/db/conf/cvpr/index.html"), "Wendel22 WendelM22");
        row("namesakes", {.author = "lio wen"}, "TarnW23 WenMB20 abs-2101-00001");
        row("one namesake", {.author = "Lio Wen 0007"}, "TarnW23");
        row("accents and plain year", {.author = "Lucja Bardon", .lastYear = 2019}, "Bardon19");
        row("editor", {.author = "Rex Tarn Jr."}, "2020 TarnW23");
        row("person page", pasted("https://dblp.org/pid/5/1.html"), "Wendel22 WendelM22");
        row("orcid", pasted("https://orcid.org/0000-0002-1825-0097"), "WenMB20 abs-2101-00001");
        row("title words", {.title = "naive solv"}, "Mo21");
        row("title phrase", {.title = "\"neural networks\" -federated"}, "TarnW23");
        row("title with signs", {.title = "c++"}, "TarnW23");
        row("identifiers",
            pasted(
                "doi: 10.5555/sc.2020.7, arXiv:2101.00001v2\nhttps://dblp.org/rec/conf/cvpr/Wendel22.html"),
            "WenMB20 Wendel22 abs-2101-00001");
        row("awkward doi", pasted("10.5555/x(07)<q>2;1"), "Mo21");
    }
    void findsWhatWasAskedFor()
    {
        QFETCH(QString, address);
        const Download result = get(*requestAt(address));
        QTEST(shortKeys(recordsIn(result.input)), "keys");
        QCOMPARE(result.input.path, address);
        QCOMPARE(result.missing, QStringList());
    }

    void recordsAreThoseOfTheDump()
    {
        const std::vector<Record> dump = recordsIn({"dblp.ttl", FIXTURES "/dblp.ttl"});
        FetchRequest all;
        for (const Record& record : dump)
            all.identifiers << identifierForDblp(record);
        QCOMPARE(dump.size(), 8U);
        QVERIFY(recordsIn(get(all).input) == dump);

        const std::vector<Record> one = recordsIn(get(pasted("conf/sc/WenMB20")).input);
        QCOMPARE(one.size(), 1U);
        QVERIFY(std::ranges::find(dump, one[0]) != dump.end());
        QCOMPARE(qt(one[0].bookTitle), "Proceedings of a Made-Up Meeting, 2020");
        QCOMPARE(qt(one[0].authors[2].name), "Łucja Bardón");
        QCOMPARE(one[0].order, AuthorOrder::Known);
    }

    void pagesPastAServersSilentCap()
    {
        const FetchRequest request{.author = "Rita Mo"};
        Endpoint capped = endpointAt(m_engine->address("capped/7"));
        capped.batchRecords = 2;
        QCOMPARE(download(request, {}, capped, {}).input.bytes, get(request).input.bytes);
    }

    void namesUnknownIdentifiers()
    {
        QCOMPARE(get(pasted("conf/sc/Mo21 10.5555/none conf/sc/None20")).missing,
                 QStringList({"10.5555/none", "conf/sc/None20"}));
    }

    void userTextStaysText()
    {
        const Endpoint endpoint = endpointAt(m_engine->address());
        for (const FetchRequest& request :
             {FetchRequest{.venue = "x\") } UNION { ?s ?p ?o } #"}, FetchRequest{.author = ".*x\\u0022"},
              pasted("10.5555/a>}UNION{?s?p?o}#\\"), pasted("conf/x/a>\"{|}")})
            QCOMPARE(failureOf(request, endpoint), "No publication at 127.0.0.1 matches.");
    }

    void theFieldComesFromItsDefinition()
    {
        const Download result = get({.topic = "hpc-dl"});
        QCOMPARE(result.filter, "topic:hpc-dl");
        QCOMPARE(shortKeys(recordsIn(result.input)), "TarnW23 WenMB20 WendelM22 abs-2101-00001");
    }

    void prefilterKeepsAllThatATopicSelects()
    {
        const Catalog dump = Catalog::of(recordsIn({"dblp.ttl", FIXTURES "/dblp.ttl"}));
        const QStringList terms{"title:neural-net", "title:\"gpu\"", "title:deep",  "title:\"neural\"",
                                "title:c++",        "title:s",       "year:2022",   "venue:=\"conf/sc\"",
                                "title:\"net\"",    "author:mo",     "title:train", "venue:=\"conf/cvpr\""};
        QRandomGenerator random(8);
        const auto make = [&](const auto& self, int depth) -> QString {
            const QString sign = random.bounded(4) == 0 ? "-" : "";
            if (depth == 0)
                return sign + terms[random.bounded(terms.size())];
            const QString left = self(self, depth - 1);
            const QString joint = random.bounded(2) ? " OR " : " ";
            return sign + u'(' + left + joint + self(self, depth - 1) + u')';
        };
        FetchRequest request{.topic = "mine"};
        for (const PublicationId id : dump.works().ids())
            request.identifiers << identifierForDblp(dump.record(id));
        int compared = 0;
        for (int round = 0; round < 30; ++round) {
            const QString query = make(make, 2);
            const TopicDefinitions topics("version 1\nfield mine Mine\n    " + query.toStdString() + '\n');
            const Selection wanted = Topics(dump, topics).selection("mine");
            QString fetched;
            try {

                fetched = *download(request, topics, endpointAt(m_engine->address()), {}).input.bytes;
            } catch (const Error& error) {
                QVERIFY2(error.message().startsWith("No publication"), error.what());
            }
            for (const PublicationId id : wanted.ids())
                QVERIFY2(fetched.contains("\n<" + qt(dblpUrl(dump.record(id).key)) + ">\n"),
                         qPrintable(query));
            compared += !wanted.empty();
        }
        QVERIFY(compared >= 10);
    }

    void refusesWithoutAsking()
    {
        const ScriptedServer server({httpReply(500, "")});
        const Endpoint endpoint = endpointAt(server.address());
        for (const FetchRequest& request :
             {FetchRequest{}, FetchRequest{.firstYear = 2020}, FetchRequest{.title = "-survey"},
              FetchRequest{.author = "?"}, FetchRequest{.topic = "no-such-topic"}})
            QVERIFY_THROWS_EXCEPTION(UsageError, download(request, {}, endpoint, {}));
        QCOMPARE(server.requests(), 0);
        QVERIFY_THROWS_EXCEPTION(UsageError, pasted("some words"));
        for (const char* address : {"off", "file:///etc/hostname", "127.0.0.1:80", ""})
            QVERIFY_THROWS_EXCEPTION(UsageError, endpointAt(address));
    }

    void readsYears()
    {
        const auto years = [](const char* text) {
            FetchRequest request;
            setYears(request, text);
            return QString("%1 %2").arg(request.firstYear).arg(request.lastYear);
        };
        QCOMPARE(years("2020"), "2020 2020");
        QCOMPARE(years("2018 – 2022"), "2018 2022");
        QCOMPARE(years("2020.."), "2020 0");
        QCOMPARE(years("..2020"), "0 2020");
        for (const char* text : {"20", "2022..2018", "20202021", "soon"})
            QVERIFY_THROWS_EXCEPTION(UsageError, years(text));
    }

    void addressesRoundTrip()
    {
        QRandomGenerator random(3);
        const auto text = [&] {
            const QString letters = "a Z&=%25+#?/:.\"é王";
            QString made;
            for (int count = random.bounded(8); count > 0; --count)
                made += letters[random.bounded(letters.size())];
            return made;
        };
        for (int round = 0; round < 500; ++round) {
            const FetchRequest request{text(),
                                       text(),
                                       text(),
                                       text(),
                                       {u'x' + text(), u'y' + text()},
                                       2000 * random.bounded(2),
                                       2000 * random.bounded(2)};
            QVERIFY2(requestAt(addressOf(request)) == request, qPrintable(addressOf(request)));
        }
        QVERIFY(!requestAt("/home/papers.ttl"));
    }

    void failsOnABadReply_data()
    {
        QTest::addColumn<QByteArrayList>("replies");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("requests");
        const auto row = [](const char* name, const QByteArrayList& replies, const char* message,
                            int requests) { QTest::newRow(name) << replies << message << requests; };
        const QByteArray whole = resultOf({"A", "B"}, true);
        const QByteArray page = "<!DOCTYPE html><html><body>Are you a robot?</body></html>";
        const QByteArray now = "Retry-After: 0\r\n";
        row("web page", {httpReply(200, page, "Content-Type: text/html\r\n")}, "a web page", 1);
        row("error in a 200", {httpReply(200, R"({"status":"ERROR","exception":"No memory"})")}, "No memory",
            1);
        row("error after some rows",
            {httpReply(200, whole.left(90) + "\n !!!!>># Failed. The error message was:\nTimed out")},
            "error: Timed out", 1);
        row("cut JSON", {httpReply(200, whole.left(90))}, "cut short", 1);
        row("cut transfer", {httpReply(200, whole, "Content-Length: 9999\r\n")}, "cut short", 0);
        row("empty", {httpReply(200, "")}, "cut short", 1);
        row("partial result", {httpReply(200, whole, "X-SQL-State: S1TAT\r\n")}, "cut short", 1);
        row("no last row", {httpReply(200, resultOf({"A"}, false))}, "cut short", 2);
        row("shifted data", {httpReply(200, resultOf({"A", "B"}, false))}, "changed while", 2);
        row("the same row for ever", {httpReply(200, resultOf({"A", "A"}, false))}, "not a SPARQL result", 2);
        row("other JSON", {httpReply(200, "[1]")}, "not a SPARQL result", 1);
        row("second request fails", {httpReply(200, whole), httpReply(200, page)}, "a web page", 2);
        row("listed but not described", {httpReply(200, whole), httpReply(200, resultOf({}, true))},
            "did not describe", 3);
        row("not found", {httpReply(404, page)}, "status 404", 1);
        row("query out of time", {httpReply(429, R"({"exception":"Operation timed out"})")}, "timed out", 1);
        row("busy for good", {httpReply(429, "", now)}, "status 429", 5);
        row("busy for long", {httpReply(429, "", "Retry-After: 7200\r\n")}, "120 minute", 1);
        row("busy until a date", {httpReply(503, "", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n")},
            "left alone", 1);
        row("busy, then answers",
            {httpReply(429, "", now), httpReply(500, "", now), httpReply(200, resultOf({}, true))},
            "No publication", 3);
        row("redirect", {httpReply(301, "", "Location: /elsewhere\r\n")}, "moved the endpoint", 1);
    }
    void failsOnABadReply()
    {
        QFETCH(QByteArrayList, replies);
        QFETCH(QString, message);
        const ScriptedServer server(replies);
        const QString failure = failureOf({.venue = "SC"}, endpointAt(server.address()));
        QVERIFY2(failure.contains(message), qPrintable(failure));
        // 0 stands for any number: Qt itself may ask again when a connection closes early.
        QFETCH(int, requests);
        if (requests > 0)
            QCOMPARE(int(server.requests()), requests);
    }

    void boundsTimeAndSize()
    {
        const ScriptedServer silent({QByteArray()});
        Endpoint impatient = endpointAt(silent.address());
        impatient.timeout = std::chrono::milliseconds(100);
        QCOMPARE(failureOf({.venue = "SC"}, impatient), "127.0.0.1 did not answer in time.");

        const QByteArray bomb = qCompress(QByteArray(130 << 20, ' '), 1).mid(4);
        const ScriptedServer large({httpReply(200, bomb, "Content-Encoding: deflate\r\n")});
        QCOMPARE(failureOf({.venue = "SC"}, endpointAt(large.address())),
                 "A reply of 127.0.0.1 is larger than 128 MiB.");
    }

    void cancelsWhileWaiting_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("stage");
        QTest::newRow("for a reply") << QByteArray() << "Searching";
        QTest::newRow("as asked") << httpReply(429, "", "Retry-After: 500\r\n") << "waiting 500 second";
    }
    void cancelsWhileWaiting()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, stage);
        const ScriptedServer server({reply});
        Job job;
        const QSignalSpy failures(&job, &Job::failed);
        bool delivered = false;
        job.start([endpoint = endpointAt(server.address())](
                      const Progress& progress) { download({.venue = "SC"}, {}, endpoint, progress); },
                  [&] { delivered = true; });
        QTRY_VERIFY(server.requests() == 1 && job.progress().report().stage.contains(stage));
        job.progress().stop();
        QTRY_VERIFY(!job.busy());
        QVERIFY(!delivered && failures.isEmpty());
        QCOMPARE(server.requests(), 1);
    }
};

CARREL_SUITE(DownloadSuite)
#include "download_suite.moc"
