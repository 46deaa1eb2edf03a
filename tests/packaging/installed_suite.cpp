#include "models/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace carrel;

/// Installs the build into a folder, and uses what is there.
class Installed : public QObject {
    Q_OBJECT

    QTemporaryDir m_prefix;
    QString m_output;
    QString m_messages;

    int run(const QString& program, const QStringList& arguments)
    {
        const test::Outcome outcome = test::runProgram(program, arguments, m_prefix.path());
        m_output = outcome.output;
        m_messages = outcome.errors;
        return outcome.status;
    }

    int carrel(const QStringList& arguments) { return run(m_prefix.filePath("bin/carrel"), arguments); }

    QString completions(const QStringList& words)
    {
        const QString script =
            "source share/bash-completion/completions/carrel; COMP_WORDS=(carrel \"$@\"); COMP_CWORD=$#;"
            "_carrel bin/carrel \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo -n \"${COMPREPLY[*]}\"";
        run("bash", QStringList{"-c", script, "bash"} + words);
        return m_output + m_messages;
    }

private slots:
    void initTestCase() { QCOMPARE(run(CMAKE, {"--install", BUILD, "--prefix", m_prefix.path()}), 0); }

    void citesForAPaper()
    {
        QCOMPARE(carrel({"cite", "horovod", "author:sergeev", "--format", "latex"}), 0);
        QCOMPARE(m_output, "\\cite{sergeev2018horovod}\n");
        writeFile(m_prefix.filePath("paper.aux"),
                  "\\abx@aux@cite{0}{sergeev2018horovod}\n\\abx@aux@cite{0}{typo}\n");
        QCOMPARE(carrel({"cite", "--aux", "paper.aux", "--output", "paper.bib"}), 3);
        QVERIFY(m_messages.contains("“typo”"));
        const QByteArray written = readFile(m_prefix.filePath("paper.bib"));
        QVERIFY(written.startsWith("@online{sergeev2018horovod,"));
        QCOMPARE(written.count('@'), 1);
        QCOMPARE(carrel({"cite", "--format", "no-such-format"}), 2);
        QCOMPARE(carrel({"cite", "--aux", "absent.aux"}), 1);
    }

    void completesFromTheHelp()
    {
        QCOMPARE(completions({"ci"}), "cite");
        QCOMPARE(completions({"--library", "here", "cite", "--a"}), "--aux");
        QCOMPARE(completions({"cite", "--format", "bib"}), "bibtex biblatex");
        QCOMPARE(completions({"search", "--format", "c"}), "csv count");
        QCOMPARE(completions({"source", ""}), "list remove");
        QCOMPARE(completions({"cite", "--output", ""}), "");
    }

    void theManualHasEveryCommandAndOption()
    {
        QCOMPARE(run("gzip", {"-dc", "share/man/man1/carrel.1.gz"}), 0);
        const QString manual = m_output.replace("\\-", "-");
        const QStringList commands = completions({""}).split(u' ');
        QVERIFY(commands.contains("import"));
        for (const QString& command : commands) {
            const QString section = manual.section("\n.SS " + command + u'\n', 1).section("\n.S", 0, 0);
            QVERIFY2(!section.isEmpty(), qPrintable(command));
            for (const QString& option : completions({command, "--"}).split(u' '))
                QVERIFY2(section.contains(option) || option == "--help" || option == "--library",
                         qPrintable(command + option));
        }
    }

    void validates_data()
    {
        QTest::addColumn<QStringList>("call");
        QTest::newRow("desktop") << QStringList{"desktop-file-validate", "share/applications/carrel.desktop"};
        QTest::newRow("appstream") << QStringList{"appstreamcli", "validate", "--no-net",
                                                  "share/metainfo/local.carrel.Carrel.metainfo.xml"};
    }

    void validates()
    {
        QFETCH(QStringList, call);
        if (QStandardPaths::findExecutable(call[0]).isEmpty())
            QSKIP("The validator is not installed");
        QVERIFY2(run(call[0], call.mid(1)) == 0, qPrintable(m_output));
    }
};

CARREL_SUITE(Installed)
#include "installed_suite.moc"
