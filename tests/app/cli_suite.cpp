#include "models/base/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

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

    /// What a command prints. It works on the library "l", and must end with status 0.
    QString inLibrary(const QString& arguments) const
    {
        const Result result = shell("carrel --library l " + arguments);
        QTest::qVerify(result.status == 0, qPrintable(arguments), qPrintable(result.messages), __FILE__,
                       __LINE__);
        return result.output.trimmed();
    }

    int count(const QString& query = {}) const
    {
        return inLibrary("search --format count '" + query + "'").toInt();
    }

    void write(const QString& name, const QByteArray& text) const
    {
        QDir(m_folder->path()).mkpath(QFileInfo(name).path());
        writeFile(m_folder->filePath(name), text.toStdString());
    }

    static Record ringPaper()
    {
        Record ring = paper("Ring Gradients.", {"Lio Wen 0003", "Rita Mo"}, 2021);
        ring.key = "conf/xy/WenM21";
        return ring;
    }

    static QFileInfoList pagesOfTheManual()
    {
        return QDir(PROJECT_FOLDER "/docs").entryInfoList({"*.md"}) << QFileInfo(PROJECT_FOLDER "/README.md");
    }

    /// The first group of each match.
    static QStringList allOf(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    QStringList commandsInTheHelp() const { return allOf("\n  ([a-z]+) ", shell("carrel --help").output); }

private slots:
    void init()
    {
        m_folder.emplace();
        write("a.ttl", test::turtleOf(std::vector{ringPaper(), paper("=A Survey", {"Rita Mo"}, 0, "")}));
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
        QTest::newRow("carrel duplicates list --from a.ttl") << 0 << "";
        QTest::newRow("carrel tag add gpu ring --from a.ttl") << 2 << "stores nothing";
        QTest::newRow("carrel topics --reset --from a.ttl") << 2 << "stores nothing";
        QTest::newRow("echo '<urn:carrel:collection:1> <' > s.ttl; carrel import s.ttl")
            << 1 << "Cannot import s.ttl";
        QTest::newRow("echo '<urn:carrel:collection:1> <' > s.ttl; carrel import a.ttl s.ttl")
            << 3 << "Cannot import s.ttl";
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

    void aBrokenNewerCopyLosesNoRecord()
    {
        inLibrary("import a.ttl");
        write("a.ttl", test::turtleOf(std::vector{ringPaper()}) + "<x\n");
        QVERIFY(shell("carrel --library l import a.ttl").status != 0);
        QCOMPARE(count(), 2);
    }

    void eachFilterOfAFileMakesASource()
    {
        for (const char* filter : {"", " --where ring", " --where survey"})
            inLibrary(QString("import a.ttl") + filter);
        QCOMPARE(count(R"(source:a.ttl)"), 2);
        QCOMPARE(count("source:\"a.ttl (2)\" ring"), 1);
        QCOMPARE(count("source:\"a.ttl (2)\" survey"), 0);
        QCOMPARE(count("source:\"a.ttl (3)\" survey"), 1);
    }

    void undoTellsASourceFromItsNamesake()
    {
        inLibrary("import a.ttl");
        inLibrary("source remove a.ttl");
        write("other/a.ttl", test::turtleOf(std::vector{ringPaper()}));
        inLibrary("import other/a.ttl");
        inLibrary("undo");
        QCOMPARE(count(), 2);
        inLibrary("redo");
        QCOMPARE(count(), 1);
    }

    void anExclusionIsFoundByItsReason()
    {
        inLibrary("import a.ttl");
        inLibrary("collection add Survey survey");
        inLibrary("collection exclude Survey ring --reason 'off topic'");
        QCOMPARE(count("reason:off"), 1);
        QCOMPARE(count("reason:old"), 0);
    }

    void aComparedLineTakesItsName()
    {
        inLibrary("import a.ttl");
        inLibrary("plot --compare 'Loops = ring OR loop' --output plot.csv");
        const QStringList rows = QString(readFile(m_folder->filePath("plot.csv"))).remove(u'\r').split(u'\n');
        QCOMPARE(rows.value(0).section(u',', 1, 1), "Loops");
        QCOMPARE(rows.value(1).section(u',', 1, 1), "1");
    }

    void aCorrectedVenueReplacesTheOld()
    {
        inLibrary("import a.ttl");
        inLibrary("record correct ring venue=Elsewhere");
        QCOMPARE(count("venue:=Elsewhere"), 1);
        QCOMPARE(count("venue:=conf/xy"), 0);
    }

    void aSourceOfPreprintsSelectsThePublishedPapers()
    {
        write("preprints.ttl", test::turtleOf(std::vector{ringPaper()})
                                   .replace("conf/xy/WenM21", "journals/corr/abs-2101-00001")
                                   .replace("Inproceedings", "Informal")
                                   .replace("WXY", "CoRR"));
        inLibrary("import a.ttl");
        inLibrary("import preprints.ttl");
        QCOMPARE(count("source:preprints.ttl type:inproceedings"), 1);
        QCOMPARE(count("source:preprints.ttl type:inproceedings versions:all"), 0);
    }

    void twoEditorialsKeepTheirOwnTags()
    {
        write("editorials.json",
              R"([{"id": "e1", "type": "article-journal", "title": "Editorial", "issue": "1"},
                                     {"id": "e2", "type": "article-journal", "title": "Editorial", "issue": "2"}])");
        inLibrary("import editorials.json");
        inLibrary("tag add one key:e1");
        inLibrary("tag add two key:e2");
        QCOMPARE(count("key:e1 tag:one -tag:two"), 1);
        QCOMPARE(count("key:e2 tag:two -tag:one"), 1);
    }

    void anInterruptedImportChangesNothing()
    {
        QProcess command;
        command.start(CARREL_PROGRAM, {"import", "-", "--library", m_folder->filePath("l")});
        // This is more than a pipe holds, so the command is at work by the time that it has all been written.
        std::mt19937 random(5);
        command.write(test::turtleOf(test::randomRecords(random, 2'000)));
        while (command.bytesToWrite() > 0)
            QVERIFY(command.waitForBytesWritten(60'000));
        QCOMPARE(kill(pid_t(command.processId()), SIGINT), 0);
        command.closeWriteChannel();
        QVERIFY(command.waitForFinished(60'000));
        QCOMPARE(std::pair(command.exitStatus(), command.exitCode()), std::pair(QProcess::NormalExit, 1));
        QCOMPARE(count(), 0);
    }

    void speaksTheUsersLanguage()
    {
        const Result german = shell("carrel import a.ttl --library l", "de_DE.UTF-8");
        QVERIFY2(german.messages.contains("2 Publikationen"), qPrintable(german.messages));
        QCOMPARE(shell("carrel years --library l --format csv", "zh_CN.UTF-8").output,
                 "year,publications\n2021,1\n,1\n");
    }

    void everyCommandHasHelpAndIsInTheManual()
    {
        QStringList commands = commandsInTheHelp();
        QVERIFY(commands.contains("search"));
        for (const QString& command : commands) {
            const Result help = shell("carrel " + command + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY2(help.output.startsWith("Usage: carrel " + command), qPrintable(help.output));
            QVERIFY2(help.output.contains("--library"), qPrintable(help.output));
        }
        const QString page = readFile(PROJECT_FOLDER "/docs/command-line.md");
        const QString table = page.left(page.indexOf("```"));
        QStringList listed = allOf("`([a-z]+)`", table);
        listed.sort();
        commands.sort();
        QCOMPARE(listed, commands);
    }

    /// This also covers the examples that cannot be run, as they need the network or a whole dump.
    void theManualNamesOnlyCommandsAndOptionsThatThereAre()
    {
        QMap<QString, QString> helps;
        for (const QString& command : commandsInTheHelp())
            helps[command] = shell("carrel " + command + " --help").output;
        for (const QFileInfo& page : pagesOfTheManual()) {
            for (const QString& call :
                 allOf("[`\n]carrel ([a-z]+(?: [^`\n|]*)?)[`\n|]", readFile(page.filePath()))) {
                const QString command = call.section(u' ', 0, 0);
                const QByteArray where = (page.fileName() + ": " + call).toUtf8();
                QVERIFY2(helps.contains(command), where);
                for (const QString& option : allOf(" (--[a-z-]+)", call))
                    QVERIFY2(helps[command].contains(option), where);
            }
        }
    }

    void theExamplesInTheDocsRun_data()
    {
        QTest::addColumn<QStringList>("lines");
        for (const QFileInfo& page : pagesOfTheManual()) {
            QString script = allOf("(?s)```sh\n(.*?)```", readFile(page.filePath())).join(QString());
            if (!script.isEmpty())
                QTest::newRow(qPrintable(page.fileName()))
                    << script.remove("\\\n").split(u'\n', Qt::SkipEmptyParts);
        }
    }

    /// An example that finds nothing shows nothing, so each must write its file or list something.
    void theExamplesInTheDocsRun()
    {
        QFETCH(QStringList, lines);
        const QStringList listing{"search", "authors", "venues", "years", "measures",
                                  "path",   "suggest", "topics", "cite"};
        for (const QString& line : lines) {
            const Result result = shell(line);
            QVERIFY2(result.status == 0, qPrintable(line + u'\n' + result.messages));
            const QStringList files = allOf("(?:--output|>) (\\S+)", line);
            for (const QString& file : files)
                QVERIFY2(QFileInfo(m_folder->filePath(file)).size() > 0, qPrintable(line));
            if (files.isEmpty() && listing.contains(line.section(u' ', 1, 1))) {
                const QString counted =
                    line.contains("--format") || line.contains("--show") || line.contains(" cite ")
                        ? result.output
                        : shell(line + " --format count").output;
                QVERIFY2(!counted.isEmpty() && counted != "0\n", qPrintable(line));
            }
        }
    }
};

CARREL_SUITE(CliSuite)
#include "cli_suite.moc"
