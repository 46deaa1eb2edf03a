#include "models/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

using namespace carrel;

class PlotCommandSuite : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// With no display, on the starter collection.
    int plot(const QString& arguments) const
    {
        return test::runCarrel(QProcess::splitCommand("plot " + arguments), m_folder.path()).status;
    }

private slots:
    void drawsEveryPlot()
    {
        for (const char* options :
             {"", "--by topic --scale share", "--by author --lines --top 30", "--show authors",
              "--show team-size", "--compare gpu --compare llm", "--show terms --since 2021"}) {
            QCOMPARE(plot(options + QString(" --size 400x300 --output plot.png")), 0);
            QCOMPARE(QImage(m_folder.filePath("plot.png")).size(), QSize(1200, 900));
            QVERIFY(QFile::remove(m_folder.filePath("plot.png")));
        }
    }

    void writesTheNumbers()
    {
        QCOMPARE(plot("10.1145/3236367.3236381 --by type --output one.csv"), 0);
        QCOMPARE(readFile(m_folder.filePath("one.csv")), "year,inproceedings\n2018,1\n");
    }

    void refusesWhatMakesNoSense()
    {
        for (const char* options :
             {"--by colour", "--show authors --by venue", "--show comparison", "--size 1x1",
              "--by venue --top 31", "--compare year:x", "--output other.pdf"})
            QCOMPARE(plot(options + QString(" --output no.pdf")), 2);
        QCOMPARE(plot("--output no.gif"), 2);
        QCOMPARE(plot("zzzz --output no.pdf"), 1);
        QVERIFY(!QFile::exists(m_folder.filePath("no.pdf")));
    }
};

CARREL_SUITE(PlotCommandSuite)
#include "command_suite.moc"
