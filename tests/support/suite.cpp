#include "tests/support/suite.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace carrel::test {

static std::vector<QObject* (*)()>& suites()
{
    static std::vector<QObject* (*)()> all;
    return all;
}

bool registerSuite(QObject* (*make)())
{
    suites().push_back(make);
    return true;
}

QString realData(const QString& path)
{
    const QString folder = qEnvironmentVariable("CARREL_TEST_DATA");
    return folder.isEmpty() ? QString() : folder + u'/' + path;
}

/// Runs a suite, and adds the line of each skipped test to `skips`. Gives the number of failures.
static int runSuite(QObject& suite, QStringList arguments, QStringList& skips)
{
    // Qt Test tells of skips only in its log, so it writes a second one, unless the caller chose the logs.
    static const QRegularExpression logOption(R"(\A-(o|txt|csv|xml|lightxml|junitxml|teamcity|tap)\z)");
    QTemporaryFile log;
    if (arguments.filter(logOption).isEmpty() && log.open())
        arguments << "-o" << "-,txt" << "-o" << log.fileName() + ",txt";
    const int failures = QTest::qExec(&suite, arguments);
    if (log.isOpen())
        skips += QString::fromUtf8(log.readAll()).split(u'\n').filter(QRegularExpression("^SKIP +: "));
    return failures;
}

static int statusAfter(QStringList skips)
{
    constexpr int skipped = 77; // SKIP_RETURN_CODE in tests/CMakeLists.txt
    if (skips.isEmpty())
        return EXIT_SUCCESS;
    skips.removeIf([](const QString& skip) { return skip.endsWith(noRealData); });
    if (skips.isEmpty() || qEnvironmentVariableIsEmpty("CARREL_NO_SKIPS"))
        return skipped;
    std::fprintf(stderr, "CARREL_NO_SKIPS is set, so these count as failures:\n%s\n",
                 qPrintable(skips.join(u'\n')));
    return EXIT_FAILURE;
}

} // namespace carrel::test

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qunsetenv("CARREL_LIBRARY");
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("CARREL_SPARQL_ENDPOINT", "off"); // no address, so that no test reaches dblp
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("carrel");
    QApplication::setApplicationName("carrel");

    QStringList arguments = QApplication::arguments();
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    QStringList skips;
    for (const auto make : carrel::test::suites()) {
        const std::unique_ptr<QObject> suite(make());
        if (only.isEmpty() || only == suite->metaObject()->className()) {
            failures += carrel::test::runSuite(*suite, arguments, skips);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? carrel::test::statusAfter(skips) : EXIT_FAILURE;
}
