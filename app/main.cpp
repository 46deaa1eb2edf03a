// Runs a subcommand, or else opens the window, and turns a failure into a message and an exit status.
#include "app/commands.h"
#include "app/start_window.h"
#include "app/terminal.h"
#include "models/base/language.h"

#include <QApplication>

namespace carrel {
namespace {

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

/// Only `--library` may come before the command's name.
qsizetype placeOfCommand(const QStringList& arguments)
{
    if (arguments.value(0) == "--library")
        return 2;
    if (arguments.value(0).startsWith("--library="))
        return 1;
    return 0;
}

Status start(int argc, char** argv, std::unique_ptr<QCoreApplication>& application, QString& name)
{
    QStringList arguments;
    for (int at = 1; at < argc; ++at)
        arguments << QString::fromUtf8(argv[at]);
    const qsizetype place = placeOfCommand(arguments);
    const std::optional<Command> command = commandNamed(arguments.value(place));
    if (!command)
        return startWindow(argc, argv);
    name = arguments.takeAt(place);

    // Qt is shown no argument, so that it takes none such as -style or -reverse for its own.
    static int one = 1;
    if (command->needs == Needs::Drawing) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(one, argv);
    } else {
        application = std::make_unique<QCoreApplication>(one, argv);
    }
    installTranslations();
    return runCommand(*commandNamed(name), arguments); // now with its texts translated
}

} // namespace
} // namespace carrel

int main(int argc, char** argv)
{
    using namespace carrel;
    QCoreApplication::setOrganizationName("carrel");
    QCoreApplication::setApplicationName("carrel");
    QCoreApplication::setApplicationVersion(CARREL_VERSION);

    std::unique_ptr<QCoreApplication> application;
    QString command;
    try {
        return int(start(argc, argv, application, command));
    } catch (const OutputClosed&) {
        return int(Status::Done);
    } catch (const Cancelled&) {
        tell("carrel: " + Tr::tr("Cancelled"));
    } catch (const UsageError& error) {
        tell("carrel: " + error.message() + u'\n' +
             Tr::tr("See “%1”.").arg(("carrel " + command).trimmed() + " --help"));
        return int(Status::WrongCall);
    } catch (const std::bad_alloc&) {
        tell("carrel: " + Tr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        tell("carrel: " + QString::fromUtf8(error.what()));
    }
    return int(Status::Failed);
}
