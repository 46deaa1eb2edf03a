#include "tests/bench/bench.h"

#include "models/base/error.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <cmath>
#include <thread>

namespace carrel::bench {

Bench::Bench(QString file, const QString& libraryFolder, QString dataFolder)
    : m_file(std::move(file)),
      m_dataFolder(std::move(dataFolder)),
      m_libraryFolder(libraryFolder.isEmpty() ? scratch("library") : libraryFolder)
{
}

const QString& Bench::libraryFolder()
{
    if (Sources(m_libraryFolder).untouched())
        import();
    return m_libraryFolder;
}

const std::shared_ptr<Library>& Bench::library()
{
    if (!m_library)
        m_library = std::make_shared<Library>(libraryFolder());
    return m_library;
}

Run Bench::import()
{
    const QString folder = Sources(m_libraryFolder).untouched() ? m_libraryFolder : scratch("again");
    const Run imported = carrel({"import", "--library", folder, m_file});
    QDir(scratch("again")).removeRecursively();
    return imported;
}

Run Bench::run(const QString& program, const QStringList& arguments)
{
    QProcess process;
    Run result;
    result.seconds = secondsFor([&] {
        process.start(program, arguments);
        process.closeWriteChannel();
        // The kernel keeps the peak, but only for as long as the process lives.
        while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning) {
            static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
            if (QFile status(QString("/proc/%1/status").arg(process.processId()));
                status.open(QIODevice::ReadOnly))
                result.peakMegabytes = std::max(result.peakMegabytes,
                                                peak.match(status.readAll()).captured(1).toDouble() / 1024);
        }
    });
    constexpr int partSkipped = 3;
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        (process.exitCode() != 0 && process.exitCode() != partSkipped))
        throw Error(program + " failed: " + process.errorString() + u'\n' + process.readAllStandardError());
    result.output = process.readAllStandardOutput();
    return result;
}

Run Bench::carrel(const QStringList& arguments)
{
    return run(CARREL_PROGRAM, arguments);
}

void Bench::report(const QString& what, double seconds)
{
    note(what, duration(seconds));
}

void Bench::compare(const QString& what, double seconds, const QString& peer, double peerSeconds)
{
    note(what, QString("%1; %2 %3; %4 times as fast")
                   .arg(duration(seconds), peer, duration(peerSeconds),
                        QString::number(peerSeconds / seconds, 'f', 2)));
}

void Bench::note(const QString& what, const QString& value)
{
    std::printf("  %s  %s\n", qPrintable(what.leftJustified(58)), qPrintable(value));
    std::fflush(stdout);
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? NAN : values[std::min(values.size() - 1, size_t(share * double(values.size())))];
}

QString duration(double seconds)
{
    return seconds < 1 ? QString::number(seconds * 1e3, 'f', seconds < 0.1 ? 1 : 0) + " ms"
                       : QString::number(seconds, 'f', 2) + " s";
}

double runEventsUntil(const std::function<bool()>& done)
{
    double longest = 0;
    for (bool finished = false; !finished;) {
        finished = done();
        longest = std::max(longest, secondsFor([] {
                               QCoreApplication::processEvents();
                               QCoreApplication::sendPostedEvents();
                           }));
        if (!finished) // leaves the core to the workers
            std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
    return longest;
}

} // namespace carrel::bench
