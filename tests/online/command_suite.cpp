#include "tests/online/servers.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carrel::test;

class FetchCommandSuite : public QObject {
    Q_OBJECT

private slots:
    void fetchesCompletesAndRefreshes()
    {
        const Engine engine;
        QVERIFY(engine.started());
        const QTemporaryDir library;
        QString said;
        const auto carrel = [&](const QStringList& arguments) {
            const Outcome outcome = runCarrel(arguments + QStringList{"--library", library.path()});
            said = QString::fromUtf8(outcome.output + outcome.errors).trimmed();
            return outcome.status;
        };
        const auto fetch = [&](const QStringList& arguments) {
            return carrel(QStringList{"fetch", "--endpoint", engine.address()} + arguments);
        };
        const auto count = [&](const QString& what) {
            carrel(what.split(u' ') + QStringList{"--format", "count"});
            return said.toInt();
        };

        QCOMPARE(carrel({"import", FIXTURES "/unordered.ttl"}), 0);
        QCOMPARE(fetch({"--complete", "pipeline"}), 0);
        QCOMPARE(count("search key:conf/sc/WenMB20"), 1);
        QCOMPARE(count("search"), 1);

        QCOMPARE(fetch({"--venue", "SC", "--years", "2021..2023"}), 0);
        QCOMPARE(fetch({"--refresh", "dblp: SC, 2021–2023"}), 0);
        QCOMPARE(count("search"), 3);
        QCOMPARE(count("source list"), 3);

        QCOMPARE(fetch({"--title", "Gradient Compression, Lazily."}), 0);
        QCOMPARE(fetch({"conf/cvpr/Wendel22", "10.5555/none"}), 3);
        QVERIFY2(said.contains("10.5555/none"), qPrintable(said));
        QCOMPARE(count("search"), 5);

        // The server finds "Deep Learning" for this, and the query itself does not.
        QCOMPARE(fetch({"--title", "\"dee plearning\""}), 1);
        QCOMPARE(fetch({"--author", "Nobody Known"}), 1);
        QCOMPARE(fetch({}), 2);
        QCOMPARE(fetch({"--refresh", "unordered.ttl"}), 2);
        QCOMPARE(fetch({"--venue", "SC", "--venue", "CVPR"}), 2);
        QCOMPARE(fetch({"--venue", "SC", "--complete", ""}), 2);
        QCOMPARE(count("source list"), 5);
    }
};

CARREL_SUITE(FetchCommandSuite)
#include "command_suite.moc"
