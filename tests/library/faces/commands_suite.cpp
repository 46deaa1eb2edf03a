#include "models/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace carrel;

class CurationCommandsSuite : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// What it prints, or its exit status if that is not 0.
    QString carrel(const QString& line, const QString& library = "mine") const
    {
        const test::Outcome outcome =
            test::runCarrel(QProcess::splitCommand(line) << "--library" << library, m_folder.path());
        return outcome.status == 0 ? QString(outcome.output).trimmed()
                                   : QString("exit %1").arg(outcome.status);
    }

private slots:
    void aSurveyFromAScript()
    {
        for (
            const char* line :
            {R"(record add type=software title=Toolkit "authors={Search and Rescue Lab}; Wen, Lio" year=2024)",
             "record add type=webpage title=Guide url=example.org/guide accessed=2026-11-30",
             "record add type=report title=Memo", "collection add Survey toolkit",
             "collection link Survey refs.bib", "collection add Web guide --parent Survey",
             "collection exclude Survey memo --reason Short", "tag add tool toolkit",
             "mark note Fast toolkit", "mark star guide", "record correct memo year=2020",
             "record key toolkit24 toolkit", "saved add Recent year:2020..",
             "collection export Survey survey.ttl --notes"})
            QVERIFY2(carrel(line).isEmpty(), line);
        QCOMPARE(carrel("collection screening Survey --format csv"),
                 "found,screened,excluded,included\n3,3,1,2");
        QCOMPARE(carrel("saved list --format csv"), "name,publications,new,query\nRecent,2,0,year:2020..");
        const QByteArray bibliography = readFile(m_folder.filePath("refs.bib"));
        QVERIFY(bibliography.contains("https://example.org/guide"));
        QVERIFY(bibliography.contains("{Search and Rescue Lab} and Wen, Lio"));

        QCOMPARE(carrel("collection import survey.ttl", "theirs"), "");
        QCOMPARE(carrel("search tag:tool note:fast key:toolkit24 in:Survey --format count", "theirs"), "1");
        QCOMPARE(carrel("undo", "theirs"), "");
        QCOMPARE(carrel("search --format count", "theirs"), "0");
        QCOMPARE(carrel("undo", "theirs"), "exit 1");
        QCOMPARE(carrel("redo", "theirs"), "");
        QCOMPARE(carrel("collection list --format csv", "theirs"),
                 "name,publications,parent,bibliographies\nSurvey,2,,\nWeb,1,Survey,");
    }

    void wrongCallsAreRefused()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("empty"));
        for (const char* line :
             {"collection add", "collection shuffle", "collection remove Nowhere x", "tag colour x red",
              "mark star", "record add year=2020", "record add title=x hue=red",
              "record add title=x year=soon", "record revert nothing", "person different Nobody",
              "backup restore 7", "duplicates link x"})
            QVERIFY2(carrel(line, "empty") == "exit 2", line);
        QCOMPARE(carrel("collection import missing.ttl", "empty"), "exit 1");
    }
};

CARREL_SUITE(CurationCommandsSuite)
#include "commands_suite.moc"
