#include "models/search/topics/topics.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/parallel.h"
#include "tests/search/topics/papers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace carrel;
using test::paper;

namespace {

QString namesOf(const std::vector<TopicMatch>& matches)
{
    QStringList names;
    for (const TopicMatch& match : matches)
        names << qt(match.topic->name);
    return names.join(' ');
}

QString refusalOf(const QString& text)
{
    try {
        const TopicDefinitions definitions(text.toStdString());
    } catch (const UsageError& error) {
        return error.message();
    }
    return {};
}

std::vector<Record> randomPapers(size_t count)
{
    const QStringList words =
        QString("distributed training of deep learning GPU serving LLM federated I/O compiler "
                "memory checkpointing neural networks accelerator using climate jobs")
            .split(' ');
    const QStringList streams{"conf/sc", "conf/isca", "conf/nips", "conf/mlsys", "conf/dac", ""};
    QRandomGenerator random(8);
    std::vector<Record> records;
    while (records.size() < count) {
        QString title = QString::number(records.size());
        for (int left = 6; left > 0; --left)
            title += ' ' + words[random.bounded(words.size())];
        records.push_back(paper(title, streams[random.bounded(streams.size())]));
    }
    return records;
}

} // namespace

class TopicsSuite : public QObject {
    Q_OBJECT

private slots:
    void classifies_data()
    {
        QTest::addColumn<QString>("stream");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("topics");
        const auto row = [](const char* stream, const char* title, const char* topics) {
            QTest::addRow("%s at %s", title, stream) << stream << title << topics;
        };
        row("conf/sc", "Thoughts on Deep Learning", "hpc-dl");
        row("conf/nips", "Thoughts on Deep Learning", "");
        row("conf/nips", "Pipeline Parallelism for Deep Learning", "hpc-dl parallel");
        row("", "Gradient Compression Revisited", "hpc-dl comm");
        row("conf/sc", "Data Loading for DNN Training", "hpc-dl io");
        row("conf/eurosys", "Scheduling Deep Learning Jobs", "hpc-dl sched");
        row("conf/asplos", "Tensor Rematerialization for DNNs", "hpc-dl memory");
        row("conf/osdi", "A Compiler for Neural Networks", "hpc-dl kernels");
        row("conf/isca", "A Systolic Array for CNNs", "hpc-dl accel");
        row("conf/nsdi", "Serving LLMs", "hpc-dl serving");
        row("conf/ipps", "Benchmarking Transformers", "hpc-dl perf");
        row("conf/hpdc", "Checkpointing for LLM Training", "hpc-dl resilience");
        row("conf/sc", "Climate Forecasting with Deep Learning", "hpc-dl science");
        row("conf/sc", "Predicting Queue Times Using Machine Learning", "");
        row("conf/mlsys", "Distributed Training for Federated Learning", "");
        row("conf/nsdi", "Attacking Bubbles in Pipeline Parallelism for LLMs Training", "hpc-dl parallel");
        row("conf/nsdi", "Timing Attacks on LLMs", "");
        row("conf/ppopp", "Work Stealing for GNN Training", "hpc-dl parallel");
        row("conf/sc", "Scheduling Stencil Jobs on GPUs", "");
    }

    void classifies()
    {
        QFETCH(QString, stream);
        QFETCH(QString, title);
        const Catalog catalog = Catalog::of(std::vector{paper(title, stream)});
        QTEST(namesOf(Topics(catalog).of(test::titled(catalog, title))), "topics");
    }

    void saysWhy()
    {
        const Catalog catalog = Catalog::of(std::vector{paper("Faster All-Reduce for Neural Networks")});
        const Topics topics(catalog);
        const std::vector<TopicMatch> matches = topics.of(test::titled(catalog, "Faster"));
        QCOMPARE(namesOf(matches), "hpc-dl comm");
        QCOMPARE(matches[0].reasons, (QStringList{"SC", "Neural Networks", "All-Reduce"}));
        QCOMPARE(matches[1].reasons, QStringList{"All-Reduce"});
    }

    void badgesAgreeWithSelectionsMadeOnManyThreads()
    {
        const Catalog catalog = Catalog::of(randomPapers(150));
        const Topics topics(catalog);
        const std::vector<Topic>& all = topics.definitions().all();
        parallelFor(all.size(), [&](size_t index, unsigned) { topics.selection(all[index].name); });
        QVERIFY(topics.selection("hpc-dl").count() > 20);
        for (const PublicationId id : catalog.allVersions().ids()) {
            std::vector<TopicMatch> selecting;
            for (const Topic& topic : all) {
                if (topic.role != Topic::Role::Part && topics.selection(topic.name).contains(id))
                    selecting.push_back({&topic, {}});
            }
            QCOMPARE(namesOf(topics.of(id)), namesOf(selecting));
        }
    }

    void answersQueries()
    {
        const Catalog catalog =
            Catalog::of(std::vector{paper("Serving LLMs"), paper("Training LLMs"), paper("Sorting")});
        const TermResolver resolver = Topics(catalog).resolver();
        QCOMPARE(select(parseQuery("topic:HPC-DL -topic:serving"), catalog, resolver).ids(),
                 std::vector{test::titled(catalog, "Training")});
        QVERIFY_THROWS_EXCEPTION(UsageError, select(parseQuery("topic:gardening"), catalog, resolver));
        QVERIFY_THROWS_EXCEPTION(UsageError, select(parseQuery("tag:read"), catalog, resolver));
    }

    void ownDefinitionsReplaceAddAndHide()
    {
        const Catalog catalog = Catalog::of(std::vector{paper("Gossip for DNNs"), paper("Sorting")});
        const Topics builtIn(catalog);
        QVERIFY(builtIn.selection("comm").empty());
        const Topics own = builtIn.updated(
            catalog, TopicDefinitions("part communication-term\r\n\tgossip\r\n"
                                      "topic order Putting in order\n  # note\n  sort\n  OR rank\n"
                                      "hide io accel\n"));
        QCOMPARE(namesOf(own.of(test::titled(catalog, "Gossip"))), "hpc-dl comm");
        QCOMPARE(own.selection("order").count(), 1U);
        QCOMPARE(own.definitions().facets().size(), 10U);
        QCOMPARE(own.definitions().facets().back()->label, "Putting in order");
        QCOMPARE(&builtIn.updated(catalog, {}).selection("comm"), &builtIn.selection("comm"));
    }

    void definitionsCanBeCopiedToTheUsersFile()
    {
        const TopicDefinitions builtIn;
        QString text;
        for (const Topic& topic : builtIn.all())
            text += definitionText(topic);
        const Catalog catalog = Catalog::of(randomPapers(100));
        const Topics copied(catalog, TopicDefinitions(text.toStdString()));
        const Topics original(catalog);
        for (const Topic& topic : builtIn.all()) {
            QVERIFY(copied.definitions().named(topic.name).own);
            QVERIFY(copied.selection(topic.name) == original.selection(topic.name));
        }
    }

    void showsADefinitionWithItsParts()
    {
        const TopicDefinitions own(
            "topic a A\n topic:b topic:c topic:comm\npart b\n topic:c\npart c\n gpu\n");
        QCOMPARE(own.textWithParts(own.named("a")),
                 "topic a A\n topic:b topic:c topic:comm\n\npart b\n topic:c\n\npart c\n gpu\n");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no heading") << "\n  gpu" << "Line 2: A query needs a heading";
        QTest::newRow("not indented") << "topic a\ngpu" << "Line 2: A heading starts";
        QTest::newRow("name") << "topic A:b\n gpu" << "Line 1: A name is";
        QTest::newRow("empty") << "part a\npart b\n gpu" << "Line 1: “a” has no query";
        QTest::newRow("twice") << "part a\n gpu\npart a\n cpu" << "Line 3: “a” is defined twice";
        QTest::newRow("syntax") << "#\npart a\n (gpu" << "Line 2: ";
        QTest::newRow("year") << "part a\n year:soon" << "Line 1: ";
        QTest::newRow("user data") << "part a\n tag:x" << "Line 1: A topic cannot use “tag:”";
        QTest::newRow("unknown") << "part a\n topic:b" << "Line 1: There is no topic “b”";
        QTest::newRow("hide unknown") << "\nhide b" << "Line 2: There is no topic “b”";
        QTest::newRow("cycle") << "part a\n topic:b\npart b\n -topic:a" << "Line 1: “a” depends on itself";
        QTest::newRow("cycle through the built-in")
            << "\npart deep-learning\n topic:comm" << "Line 2: “deep-learning” depends on itself";
        QTest::newRow("version") << "version 2" << "Line 1: This Carrel reads only version 1";
        QTest::newRow("size") << QString(300'000, '#') << "Topic definitions may take at most";
        QString chain = "part p0\n gpu\n";
        for (int link = 1; link < 400; ++link)
            chain += QString("part p%1\n topic:p%2 topic:p%2\n").arg(link).arg(link - 1);
        QTest::newRow("depth") << chain << "Line 33: Definitions may use one another at most 16 deep";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(refusalOf(text).left(message.size()), message);
    }

    void keepsTheUsersFile()
    {
        const QTemporaryDir folder;
        saveOwnTopics(folder.path(), "topic mine Mine\n gpu\n");
        QVERIFY_THROWS_EXCEPTION(UsageError, saveOwnTopics(folder.path(), "topic mine\n"));
        QCOMPARE(TopicDefinitions::load(folder.path()).named("mine").label, "Mine");

        writeFile(ownTopicsPath(folder.path()), "\xEF\xBB\xBFtopic mine Ünique\r\n gpu\r\n");
        QCOMPARE(TopicDefinitions::load(folder.path()).named("mine").label, "Ünique");

        writeFile(ownTopicsPath(folder.path()), "topic mine\n topic:mine\n");
        const TopicDefinitions faulty = TopicDefinitions::load(folder.path());
        QVERIFY(faulty.problem().contains("Line 1"));
        QVERIFY_THROWS_EXCEPTION(UsageError, faulty.named("hpc-dl"));

        saveOwnTopics(folder.path(), " \n");
        QVERIFY(TopicDefinitions::load(folder.path()) == TopicDefinitions());
    }
};

CARREL_SUITE(TopicsSuite)
#include "topics_suite.moc"
