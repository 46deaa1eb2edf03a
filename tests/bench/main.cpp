// carrel_bench FILE: measures Carrel on any RDF file, beside its peers.
#include "models/base/language.h"
#include "tests/bench/bench.h"
#include "tests/bench/timed_window.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QCommandLineParser>

namespace carrel::bench {

using Sections = std::multimap<int, std::pair<QString, void (*)(Bench&)>>;

static Sections& sections()
{
    static Sections all;
    return all;
}

bool registerSection(int place, const QString& name, void (*run)(Bench&))
{
    sections().insert({place, {name, run}});
    return true;
}

static int runSections(const QCommandLineParser& parser)
{
    Bench bench(parser.positionalArguments().front(), parser.value("library"), parser.value("data"));
    int status = 0;
    for (const auto& [place, section] : sections()) {
        if (parser.isSet("only") && !parser.value("only").split(u',').contains(section.first))
            continue;
        std::printf("%s\n", qPrintable(section.first));
        try {
            section.second(bench);
        } catch (const std::exception& error) {
            std::printf("  failed: %s\n", error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace carrel::bench

int main(int argc, char** argv)
{
    using namespace carrel;
    // Its own settings, and no window unless a platform is named.
    std::optional<QTemporaryDir> settings;
    if (argc < 2 || argv[1] != std::string_view("--open"))
        qputenv("XDG_CONFIG_HOME", settings.emplace().path().toLocal8Bit());
    qputenv("CARREL_SPARQL_ENDPOINT", "off");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform warns of each popup
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("carrel");
    installTranslations();
    applyTheme(Theme::System);

    QStringList names;
    for (const auto& [place, section] : bench::sections())
        names << section.first;
    QCommandLineOption open("open", {}, "DIR");
    open.setFlags(QCommandLineOption::HiddenFromHelp);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FILE", "Turtle or N-Triples, plain or with gzip.");
    parser.addOptions({{"only", "Only these sections, parted by commas: " + names.join(", "), "NAMES"},
                       {"library", "Keep the file's library here, and use it again.", "DIR"},
                       {"data", "The folder of real records, for the sections that need labels.", "DIR"},
                       open});
    parser.process(application);
    if (parser.isSet(open))
        return bench::openUntilPainted(parser.value(open));
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);
    return bench::runSections(parser);
}
