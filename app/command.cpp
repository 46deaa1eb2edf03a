#include "app/command.h"

#include "app/import_output.h"
#include "app/terminal.h"
#include "models/base/files.h"
#include "models/library/edits/reconciling.h"
#include "models/library/sources/starter.h"
#include "models/library/upkeep.h"

#include <QDir>

namespace carrel {

void tell(const QString& message)
{
    clearProgressLine();
    std::fputs((printable(message) + u'\n').toLocal8Bit().constData(), stderr);
}

QCommandLineOption libraryOption()
{
    return {"library", Tr::tr("Use the library in this folder. CARREL_LIBRARY does the same."), "DIR"};
}

QString libraryFolder(const QCommandLineParser& parser)
{
    const QString named =
        parser.isSet("library") ? parser.value("library") : qEnvironmentVariable("CARREL_LIBRARY");
    if (named.isEmpty() && parser.isSet("library"))
        throw UsageError(Tr::tr("--library needs a folder."));
    return named.isEmpty() ? defaultLibraryFolder() : QDir(named).absolutePath();
}

std::optional<size_t> Call::number(const QString& option) const
{
    if (value(option).isEmpty() && !isSet(option))
        return std::nullopt;
    bool valid = false;
    const qlonglong parsed = value(option).toLongLong(&valid);
    if (!valid || parsed < 0)
        throw UsageError(Tr::tr("--%1 takes a whole number, not “%2”.").arg(option, value(option)));
    return parsed;
}

size_t Call::choice(const QString& option, const QStringList& choices) const
{
    const qsizetype place = value(option).isEmpty() && !isSet(option) ? 0 : choices.indexOf(value(option));
    if (place < 0)
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, choices.join(", "), value(option)));
    return place;
}

void Call::declare(Access access) const
{
    if (access == Access::Writes && worksOnFilesAlone())
        throw UsageError(Tr::tr("--from stores nothing, so it does not go with a change of the library."));
}

Library& Call::library()
{
    if (!m_library && !worksOnFilesAlone()) {
        const QString folder = libraryFolder(m_parser);
        if (folder != defaultLibraryFolder() && !QFile::exists(folder))
            throw Error(Tr::tr("There is no library %1. “carrel import” makes one.").arg(folder));
    }
    return libraryMadeIfNew();
}

Library& Call::libraryMadeIfNew()
{
    if (m_library)
        return *m_library;
    if (worksOnFilesAlone()) {
        openScratchLibrary();
    } else {
        m_library.emplace(libraryFolder(m_parser));
        seedIfNew(m_library->sources(), m_progress);
    }
    return *m_library;
}

void Call::openScratchLibrary()
{
    m_scratch.emplace();
    if (!m_scratch->isValid())
        throw cannotWrite(QDir::tempPath(), m_scratch->errorString());
    m_library.emplace(m_scratch->path());
    m_reading = tellProblems(m_library->sources().import(inputsAt(values("from")), {}, m_progress));
}

const Snapshot& Call::snapshot()
{
    if (m_snapshot)
        return *m_snapshot;
    m_snapshot = library().snapshot(m_progress);
    for (const Source& source : m_snapshot->sources) {
        if (source.damaged) {
            tell(damageOf(source));
            m_reading = Status::PartSkipped;
        }
    }
    return *m_snapshot;
}

QString Call::query(qsizetype first) const
{
    return arguments().mid(first).join(u' ');
}

void Call::print(std::string_view text)
{
    m_progress.check();
    m_output += text;
    // Held back for as long as is reasonable, so that a damaged catalog is found before any of it is out.
    constexpr size_t held = size_t(16) << 20;
    if (m_output.size() > held)
        flush();
}

void Call::flush()
{
    m_printed = true;
    clearProgressLine();
    const std::string output = std::exchange(m_output, {});
    if (std::fwrite(output.data(), 1, output.size(), stdout) == output.size() && std::fflush(stdout) == 0)
        return;
    if (errno == EPIPE)
        throw OutputClosed();
    throw Error(Tr::tr("Cannot write the output: %1").arg(qt_error_string()));
}

void Call::keepUpAfterChanges()
{
    // The command has done its work, so what fails here is only reported.
    const UpkeepProblems problems = keepUp(*m_library);
    std::ranges::for_each(problems.bibliographies, tell);
    if (!problems.backup.isEmpty())
        tell(problems.backup);
    if (!m_snapshot && !m_library->wasChanged())
        return;
    try {
        if (const QStringList strays = m_library->strays(); !strays.isEmpty())
            tell(straysNotice(strays) + u' ' + Tr::tr("“carrel backup merge” takes it in."));
        if (m_library->changedSources())
            m_library->fold(m_progress);
    } catch (const Cancelled&) {
        return; // the next change of sources tries again
    } catch (const Error& error) {
        tell(error.message());
    }
}

Status Call::run(const Command& command)
{
    Catalog::keepMemoryLow();
    Status status = Status::Done;
    try {
        status = command.run(*this);
    } catch (const DamagedCatalog&) {
        m_snapshot.reset();
        snapshot();
        if (m_printed)
            throw Error(Tr::tr("The catalog was damaged, and has been rebuilt. Run the command again."));
        m_output.clear();
        status = command.run(*this);
    }
    flush();
    if (m_library && !m_scratch)
        keepUpAfterChanges();
    if (!m_afterword.isEmpty())
        tell(m_afterword);
    return status == Status::Done ? m_reading : status;
}

} // namespace carrel
