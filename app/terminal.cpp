#include "app/terminal.h"

#include <condition_variable>
#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

namespace carrel {
namespace {

std::atomic<const Progress*> interruptible = nullptr;
std::mutex progressLineMutex;
bool progressLineShown = false;

void paintProgress(const std::stop_token& stop, const Progress& progress)
{
    std::condition_variable_any never;
    std::unique_lock lock(progressLineMutex);
    Progress::Report last;
    while (
        !never.wait_for(lock, stop, std::chrono::milliseconds(300), [&] { return stop.stop_requested(); })) {
        const Progress::Report now = progress.report();
        if (now.stage.isEmpty() || (now.stage == last.stage && now.done == last.done))
            continue;
        const QString share =
            now.total > 0 ? QString(" %1%").arg(std::min<qint64>(100, now.done * 100 / now.total)) : "…";
        std::fprintf(stderr, "\r\x1b[K%s", (printable(now.stage) + share).toLocal8Bit().constData());
        progressLineShown = true;
        last = now;
    }
}

} // namespace

TerminalProgress::TerminalProgress(const Progress& progress)
{
    interruptible = &progress;
    struct sigaction action{};
    action.sa_flags = SA_RESETHAND; // a second signal ends the program at once
    action.sa_handler = [](int) {
        if (const Progress* running = interruptible)
            running->stop();
    };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Both then fail as writes do, and temporary files are cleared away.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (isatty(STDERR_FILENO))
        m_painter = std::jthread(paintProgress, progress);
}

TerminalProgress::~TerminalProgress()
{
    interruptible = nullptr;
    m_painter = {};
    clearProgressLine();
}

void clearProgressLine()
{
    const std::scoped_lock lock(progressLineMutex);
    if (std::exchange(progressLineShown, false))
        std::fputs("\r\x1b[K", stderr);
}

int terminalWidth()
{
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

QString printable(QString text)
{
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control && c != u'\n')
            c = u' ';
    return text;
}

} // namespace carrel
