// `carrel network`, `measures` and `path`, run with no display.
#include "models/base/files.h"
#include "tests/maps/graphs/papers.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

using namespace carrel;

class NetworkCommandSuite : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_output;

    int run(const QString& line)
    {
        const test::Outcome outcome =
            test::runCarrel(QProcess::splitCommand(line + " --from papers.ttl"), m_folder.path());
        m_output = outcome.output;
        return outcome.status;
    }

private slots:
    void initTestCase()
    {
        std::vector records{test::paperBy({"Rita Mo", "Lio Wen"}, "Rings"),
                            test::paperBy({"Lio Wen", "Xan Lu", "Odo Marrin"}, "Trees"),
                            test::paperBy({"Suvira"}, "Alone")};
        records[0].key = "conf/x/P0";
        records[1].key = "conf/x/P1";
        writeFile(m_folder.filePath("papers.ttl"), test::turtleOf(records).toStdString());
    }

    void writesTheSameFileEachTime()
    {
        for (const char* name : {"a.svg", "b.svg", "a.png", "a.graphml --max-authors 3"})
            QCOMPARE(run(QString("network --output ") + name), 0);
        QCOMPARE(readFile(m_folder.filePath("a.svg")), readFile(m_folder.filePath("b.svg")));
        QVERIFY(!QImage(m_folder.filePath("a.png")).isNull());
        QCOMPARE(readFile(m_folder.filePath("a.graphml")).count("<node "), 3);
    }

    void listsMeasures()
    {
        QCOMPARE(run("measures --sort betweenness --counting fractional --format csv"), 0);
        QVERIFY(m_output.split('\n').value(1).startsWith("Lio Wen,2,3,2,2,"));
        QCOMPARE(run("measures --around \"rita mo\" --format count"), 0);
        QCOMPARE(m_output, "2\n");
    }

    void findsPaths()
    {
        QCOMPARE(run("path \"Rita Mo\" \"xan lu\" --format csv"), 0);
        const QList<QByteArray> lines = m_output.split('\n');
        QVERIFY(lines.value(1).startsWith("Rita Mo,Lio Wen,1,dblp:conf/x/P0,Rings,"));
        QVERIFY(lines.value(2).startsWith("Lio Wen,Xan Lu,1,dblp:conf/x/P1,Trees,"));
        QCOMPARE(run("path \"Rita Mo\" Suvira"), 1);
    }

    void refusesWrongCalls()
    {
        for (const char* line :
             {"network", "network --output c.doc", "network --output c.svg --max-authors 0",
              "network --output c.svg --resolution nan", "network --output c.svg --depth 2",
              "network --output c.svg --around Nobody", "path Suvira"})
            QVERIFY2(run(line) == 2, line);
        QVERIFY(!QFile::exists(m_folder.filePath("c.svg")));
    }
};

CARREL_SUITE(NetworkCommandSuite)
#include "command_suite.moc"
