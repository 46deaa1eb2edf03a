#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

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
    for (const auto make : carrel::test::suites()) {
        const std::unique_ptr<QObject> suite(make());
        if (only.isEmpty() || only == suite->metaObject()->className()) {
            failures += QTest::qExec(suite.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
