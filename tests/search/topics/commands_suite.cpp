#include "models/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace carrel;

class FieldCommandsSuite : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("starter.ttl"), readFile(":/starter.ttl").toStdString());
        QCOMPARE(run({"import", m_folder.filePath("starter.ttl")}), 0);
    }

    void suggestsForACollection()
    {
        QCOMPARE(run({"collection", "add", "Pipes", "title:(gpipe OR dapple)"}), 0);
        QCOMPARE(run({"suggest", "Pipes", "--limit", "5", "--format", "jsonl"}), 0);
        QCOMPARE(m_output.count('\n'), 5);
        QVERIFY(m_output.contains("PipeDream") && !m_output.contains("GPipe"));
        QVERIFY(firstRow()["reason"].toString().contains("Distributed training"));
        QCOMPARE(run({"suggest", "Pipes", "--unlike", "pipedream", "--format", "csv"}), 0);
        QCOMPARE(m_output.count('\n'), 51);
        QVERIFY(!m_output.contains("PipeDream"));
        QCOMPARE(run({"suggest", "Nowhere"}), 2);
        QCOMPARE(run({"suggest"}), 2);
    }

    void explainsAndChangesTopics()
    {
        QCOMPARE(run({"topics", "--why", "checkfreq", "--format", "jsonl"}), 0);
        QVERIFY(firstRow()["why"].toVariant().toStringList().contains("resilience: Checkpointing"));

        writeFile(m_folder.filePath("mine.txt"), "topic zeros Zeros\n  title:zero author:rajbhandari\n");
        QCOMPARE(run({"topics", "--use", m_folder.filePath("mine.txt")}), 0);
        QCOMPARE(run({"topics", "year:2021", "--format", "csv"}), 0);
        QVERIFY(m_output.contains("zeros,2,Zeros"));
        QCOMPARE(run({"topics", "--use", m_folder.filePath("starter.ttl")}), 2);
        QCOMPARE(run({"topics", "--show", "zeros"}), 0);
        QCOMPARE(m_output, readFile(m_folder.filePath("mine.txt")));
        QCOMPARE(run({"topics", "--reset"}), 0);
        QCOMPARE(run({"search", "topic:zeros"}), 2);
    }

private:
    int run(const QStringList& arguments)
    {
        const test::Outcome outcome =
            test::runCarrel(arguments + QStringList{"--library", m_folder.filePath("library")});
        m_output = outcome.output;
        return outcome.status;
    }

    QJsonObject firstRow() const { return QJsonDocument::fromJson(m_output.split('\n').first()).object(); }

    QTemporaryDir m_folder;
    QByteArray m_output;
};

CARREL_SUITE(FieldCommandsSuite)
#include "commands_suite.moc"
