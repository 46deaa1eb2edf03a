// Runs a subcommand, or else opens the window.
#include "app/commands.h"
#include "app/start_window.h"

#include <QApplication>

using namespace carrel;

/// The place of the subcommand's name, which may come after `--library DIR`; 0 if there is none.
static int commandPlace(std::span<char*> arguments)
{
    const std::string_view first = arguments.size() > 1 ? arguments[1] : "";
    const size_t place = first == "--library" ? 3 : first.starts_with("--library=") ? 2 : 1;
    return place < arguments.size() ? int(place) : 0;
}

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("carrel");
    QCoreApplication::setApplicationName("carrel");
    QCoreApplication::setApplicationVersion(CARREL_VERSION);

    const int place = commandPlace({argv, size_t(argc)});
    const auto named = [&](const std::vector<Command>& commands) {
        const auto found = std::ranges::find(commands, place > 0 ? argv[place] : "", &Command::name);
        return found == commands.end() ? std::nullopt : std::optional(*found);
    };
    const std::optional<Command> command = named(allCommands());
    if (!command)
        return startWindow(argc, argv);

    // Qt is shown no argument, so that it takes none such as -style or -reverse for its own.
    int one = 1;
    std::unique_ptr<QCoreApplication> application;
    if (command->access == Command::Access::Draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(one, argv);
    } else {
        application = std::make_unique<QCoreApplication>(one, argv);
    }
    QStringList arguments;
    for (int at = 1; at < argc; ++at)
        if (at != place)
            arguments << QString::fromLocal8Bit(argv[at]);
    return runCommand(*named(allCommands()), arguments);
}
