#include "app/start_window.h"

#include "app/commands.h"
#include "models/base/language.h"
#include "ui/kit/desktop_theme.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace carrel {
namespace {

/// Ends the event loop, so that what is being typed is saved as when the window is closed.
void quitOnSignals(QApplication& application)
{
    static const int wakeUp = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(wakeUp, QSocketNotifier::Read, &application);
    QObject::connect(notifier, &QSocketNotifier::activated, &application, [notifier] {
        notifier->setEnabled(false);
        QApplication::exit();
    });
    struct sigaction action{};
    action.sa_flags = SA_RESETHAND | SA_RESTART; // a second signal ends the program at once
    action.sa_handler = [](int) { eventfd_write(wakeUp, 1); };
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        sigaction(signal, &action, nullptr);
}

struct Request {
    QString library;
    QStringList files;
};

/// Read with no display, so that help needs none. Empty if the call has been answered.
std::optional<Request> readRequest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    installTranslations();
    QCommandLineParser parser;
    const QCommandLineOption help({"h", "help"}, Tr::tr("Show this help."));
    const QCommandLineOption version({"v", "version"}, Tr::tr("Show the version."));
    parser.addOptions({libraryOption(), help, version});
    parser.setApplicationDescription(
        u'\n' +
        Tr::tr("Explore the literature of HPC deep learning. With no command, Carrel opens its window, and\n"
               "adds the files to the library as sources."));
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError(parser.errorText());
    const QStringList files = parser.positionalArguments();
    if (parser.isSet(help) || files == QStringList{"help"}) {
        printHelp("carrel " + Tr::tr("[options]") + " [FILE... | COMMAND ...]", parser, commandOverview());
        return std::nullopt;
    }
    if (parser.isSet(version)) {
        std::puts("carrel " CARREL_VERSION);
        return std::nullopt;
    }
    for (const QString& file : files)
        if (file != "-" && !QFileInfo::exists(file))
            throw UsageError(Tr::tr("“%1” is neither a file nor a command.").arg(file));
    const std::array displays{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (QSysInfo::kernelType() == "linux" && std::ranges::all_of(displays, qEnvironmentVariableIsEmpty))
        throw Error(Tr::tr("There is no display for the window. The commands in “carrel --help” need none."));
    return Request{libraryFolder(parser), files};
}

} // namespace

Status startWindow(int argc, char** argv)
{
    const std::optional<Request> request = readRequest(argc, argv);
    if (!request)
        return Status::Done;
    int one = 1;
    QApplication application(one, argv);
    quitOnSignals(application);
    QApplication::setDesktopFileName("carrel");
    QApplication::setWindowIcon(QIcon(":/icons/carrel.svg"));
    installTranslations();
    applyTheme(savedTheme());
    const DesktopTheme desktop(QDBusConnection::sessionBus());

    std::shared_ptr<Library> library;
    try {
        library = std::make_shared<Library>(request->library);
    } catch (const Error& error) { // started from a desktop, nobody would see standard error
        showProblem(nullptr, "Carrel", error.message());
        tell("carrel: " + error.message());
        QApplication::exec();
        return Status::Failed;
    }
    library->keepOwnHistory();
    Session session(library);
    MainWindow window(session);
    window.show();
    if (!request->files.isEmpty())
        window.open(request->files);
    QApplication::exec();
    return Status::Done;
}

} // namespace carrel
