#include "models/base/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace carrel;
using test::paper;

class CliSuite : public QObject {
    Q_OBJECT

    struct Result {
        int status = -1;
        QString output;
        QString messages;
    };

    std::optional<QTemporaryDir> m_folder;

    /// Runs a script in a home of its own, with no display.
    Result shell(const QString& script, const QString& language = "C.UTF-8") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("PATH", QFileInfo(CARREL_PROGRAM).path() + u':' + environment.value("PATH"));
        environment.insert("XDG_DATA_HOME", m_folder->filePath("data"));
        environment.insert("LC_ALL", language);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start("bash", {"-e", "-o", "pipefail", "-c", script});
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString onSample(const QString& arguments) const
    {
        return shell("carrel " + arguments + " --from a.ttl").output;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        Record ring = paper("Ring Gradients.", {"Lio Wen 0003", "Rita Mo"}, 2021);
        ring.key = "conf/xy/WenM21";
        writeFile(m_folder->filePath("a.ttl"),
                  test::turtleOf(std::vector{ring, paper("=A Survey", {"Rita Mo"}, 0, "")}).toStdString());
    }

    void listsInEveryFormat()
    {
        const QJsonObject ring =
            QJsonDocument::fromJson(onSample("search ring --format jsonl").toUtf8()).object();
        const QJsonObject expected{{"id", "dblp:conf/xy/WenM21"},
                                   {"key", "conf/xy/WenM21"},
                                   {"authors", QJsonArray{"Lio Wen 0003", "Rita Mo"}},
                                   {"author_order", "known"},
                                   {"year", 2021},
                                   {"venue", "WXY"},
                                   {"type", "inproceedings"},
                                   {"doi", QJsonValue()}};
        for (const QString& field : expected.keys())
            QCOMPARE(ring[field], expected[field]);
        QCOMPARE(onSample("search -survey --format count"), "1\n");
        QVERIFY(onSample("search --sort title --limit 1 --format csv").contains(",'=A Survey,"));
        QVERIFY(onSample("authors --format jsonl").startsWith(R"({"name":"Rita Mo","publications":2,)"));
        QVERIFY(onSample("venues").contains(QRegularExpression("\nWXY +1 +conference")));
        QCOMPARE(onSample("years --format csv"), "year,publications\n2021,1\n,1\n");
        QVERIFY(onSample("cite ring --format bibtex").startsWith("@inproceedings{wen2021ring,"));
        QVERIFY(!QFile::exists(m_folder->filePath("data"))); // --from stores nothing
    }

    void onlyTheDefaultLibraryHasTheStarterCollection()
    {
        QVERIFY(shell("carrel search --format count").output.toInt() >= 150);
        QCOMPARE(shell("mkdir mine; carrel search --format count --library mine").output, "0\n");
        QCOMPARE(
            shell("export CARREL_LIBRARY=mine; carrel import - < a.ttl; carrel search --format count").output,
            "2\n");
        QCOMPARE(shell("carrel source remove starter; carrel search --format count").output, "0\n");
    }

    void theStatusTellsWhatHappened_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("carrel import a.ttl") << 0 << "2 publications added";
        QTest::newRow("carrel search --format jsonl | head -c 1") << 0 << "";
        QTest::newRow("carrel import missing.ttl") << 1 << "missing.ttl";
        QTest::newRow("carrel search >/dev/full") << 1 << "Cannot write";
        QTest::newRow("carrel") << 1 << "no display";
        QTest::newRow("carrel serach") << 2 << "neither a file nor a command";
        QTest::newRow("carrel search '(ring'") << 2 << "not closed";
        QTest::newRow("carrel search --limit many") << 2 << "whole number";
        QTest::newRow("carrel search --format") << 2 << "needs a value";
        QTest::newRow("carrel import a.ttl --where year:soon") << 2 << "no year";
        QTest::newRow("echo '<a b> <c> <d> .' >>a.ttl; carrel import a.ttl") << 3 << "a.ttl:7: ";
    }

    void theStatusTellsWhatHappened()
    {
        QFETCH(QString, message);
        const Result result = shell(QTest::currentDataTag());
        QTEST(result.status, "status");
        QVERIFY2(result.messages.contains(message), qPrintable(result.messages));
    }

    void theWindowAndTheCommandsRebuildADamagedCatalog()
    {
        std::mt19937 random(4);
        writeFile(m_folder->filePath("b.ttl"),
                  test::turtleOf(test::randomRecords(random, 6'000)).toStdString());
        const QString listing =
            shell("carrel import --library l b.ttl; carrel search --library l --format csv").output;
        const QString path = QDir(m_folder->filePath("l")).entryInfoList({"*.catalog"}).at(0).filePath();
        const QByteArray whole = readFile(path);
        for (qsizetype at = 0; at < whole.size(); at += 65'536) {
            QByteArray damaged = whole;
            damaged[at] = char(~damaged[at]);
            writeFile(path, damaged.toStdString());
            QCOMPARE(shell("carrel search --library l --format csv").output, listing);
            if (readFile(path) == damaged) // that block was not needed
                continue;
            writeFile(path, damaged.toStdString());
            QProcess window;
            window.start(CARREL_PROGRAM, {"--library", m_folder->filePath("l")});
            QTRY_VERIFY_WITH_TIMEOUT(readFile(path) != damaged || window.state() == QProcess::NotRunning,
                                     60'000);
            QCOMPARE(window.state(), QProcess::Running);
            window.kill();
            window.waitForFinished();
        }
    }

    void nothingIsLostOrMisplaced_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("output");
        QTest::newRow("a broken newer copy")
            << "head -n 4 a.ttl > b; echo '<x' >> b; mv b a.ttl; carrel import a.ttl || true; count" << "2";
        QTest::newRow("two cuts of one file")
            << "carrel import a.ttl --where ring; carrel import a.ttl --where survey; count 'source:\"a.ttl (2)\"'"
            << "1";
        QTest::newRow("undo with a namesake source")
            << "carrel source remove a.ttl; mkdir b; head -n 4 a.ttl > b/a.ttl; carrel import b/a.ttl; carrel undo; count; carrel redo; count"
            << "2\n1";
        QTest::newRow("a reason")
            << "carrel collection add S survey; carrel collection exclude S ring --reason 'off topic'; count reason:off; count reason:old"
            << "1\n0";
        QTest::newRow("a named line")
            << "carrel plot --compare 'Loops = ring OR loop' --output p.csv; tail -n +1 p.csv | tr -d '\\r' | head -n 2 | cut -d, -f2"
            << "Loops\n1";
        QTest::newRow("another venue")
            << "carrel record correct ring venue=Elsewhere; count venue:=Elsewhere; count venue:=conf/xy"
            << "1\n0";
        QTest::newRow("a source of preprints")
            << "sed 's|conf/xy/WenM21|journals/corr/abs-2101-00001|; s/Inproceedings/Informal/; s/WXY/CoRR/' a.ttl | head -n 4 > p.ttl; "
               "carrel import p.ttl; "
               "count source:p.ttl type:inproceedings; "
               "count source:p.ttl type:inproceedings versions:all"
            << "1\n0";
        QTest::newRow("two editorials")
            << "e() { echo \"{\\\"id\\\": \\\"e$1\\\", \\\"type\\\": \\\"article-journal\\\", \\\"title\\\": \\\"Editorial\\\", \\\"issue\\\": \\\"$1\\\"}\"; }; "
               "echo \"[$(e 1), $(e 2)]\" > e.json; "
               "carrel import e.json; "
               "carrel tag add one key:e1; "
               "carrel tag add two key:e2; "
               "count tag:one key:e1 -tag:two; "
               "count tag:two key:e2"
            << "1\n1";
    }

    void nothingIsLostOrMisplaced()
    {
        QFETCH(QString, script);
        const Result result = shell(
            "export CARREL_LIBRARY=l; count() { carrel search --format count \"$@\"; }; carrel import a.ttl\n" +
            script);
        QVERIFY2(result.status == 0, qPrintable(result.messages));
        QTEST(result.output.trimmed(), "output");
    }

    void speaksTheUsersLanguage()
    {
        const Result german = shell("carrel import a.ttl --library l", "de_DE.UTF-8");
        QVERIFY2(german.messages.contains("2 Publikationen"), qPrintable(german.messages));
        QCOMPARE(shell("carrel years --library l --format csv", "zh_CN.UTF-8").output,
                 "year,publications\n2021,1\n,1\n");
    }

    void everyCommandHasHelp()
    {
        int commands = 0;
        for (const auto& match :
             QRegularExpression("\n  ([a-z]+) ").globalMatch(shell("carrel --help").output)) {
            const Result help = shell("carrel " + match.captured(1) + " --help");
            QVERIFY(help.status == 0 && help.output.startsWith("Usage: carrel " + match.captured(1)) &&
                    help.output.contains("--library"));
            ++commands;
        }
        QVERIFY(commands >= 11);
    }

    void theExamplesInTheDocsRun_data()
    {
        QTest::addColumn<QString>("script");
        for (const QFileInfo& page : QDir(PROJECT_FOLDER "/docs").entryInfoList({"*.md"}) +
                                         QFileInfoList{QFileInfo(PROJECT_FOLDER "/README.md")}) {
            QString script;
            for (const auto& block :
                 QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                     .globalMatch(readFile(page.filePath())))
                script += block.captured(1);
            if (!script.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << script;
        }
    }

    void theExamplesInTheDocsRun()
    {
        QFETCH(QString, script);
        const Result result = shell(script);
        QVERIFY2(result.status == 0, qPrintable(result.messages));
    }
};

CARREL_SUITE(CliSuite)
#include "cli_suite.moc"
