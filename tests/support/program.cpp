#include "tests/support/program.h"

#include "tests/support/suite.h"

#include <QProcess>

namespace carrel::test {

Outcome runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome runCarrel(const QStringList& arguments, const QString& folder)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/carrel", arguments, folder);
}

QByteArrayList realRecordLines()
{
    return runProgram("xz", {"-dc", realData("records.jsonl.xz")}).output.trimmed().split('\n');
}

} // namespace carrel::test
