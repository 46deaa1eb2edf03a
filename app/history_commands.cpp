// `carrel undo`, `redo` and `backup`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/verbs.h"
#include "models/library/edits/reconciling.h"
#include "models/library/edits/restoring.h"

#include <QFileInfo>

namespace carrel {

namespace {

void refuseArguments(const Call& call)
{
    if (!call.arguments().isEmpty())
        throw UsageError(Tr::tr("This command takes no arguments."));
}

Status undoLastEdit(Call& call)
{
    refuseArguments(call);
    const QString title = call.library().undo(call.progress()).title;
    if (title.isEmpty())
        throw Error(Tr::tr("There is nothing to undo."));
    tell(Tr::tr("Undone: %1").arg(title));
    return Status::Done;
}

Status redoLastEdit(Call& call)
{
    refuseArguments(call);
    const QString title = call.library().redo(call.progress()).title;
    if (title.isEmpty())
        throw Error(Tr::tr("There is nothing to redo."));
    tell(Tr::tr("Redone: %1").arg(title));
    return Status::Done;
}

void listBackups(Call& call)
{
    const std::vector<Backup> backups = backupsIn(call.library().folder());
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Backup& backup = backups[row];
        return {qint64(row + 1), backup.made.toLocalTime().toString(Qt::ISODate), describeBackup(backup),
                backup.path};
    };
    printRows(call,
              {{"number", "made", "holds", "path"}, {"number", "made", "holds"}, backups.size(), valuesOf});
}

void restoreNamedBackup(Call& call)
{
    const QString name = argumentAt(call, 1);
    const QFileInfo file(name);
    // A file can also be restored into a library that is not there yet.
    Library& library = file.isFile() ? call.libraryMadeIfNew() : call.library();
    const std::vector<Backup> backups = backupsIn(library.folder());
    const size_t number = name.toUInt();
    Backup chosen{file.absoluteFilePath(), file.lastModified()};
    if (number > 0 && number <= backups.size())
        chosen = backups[number - 1];
    else if (!file.isFile())
        throw UsageError(Tr::tr("There is no backup “%1”.").arg(name));
    tellOf(restoreBackup(library, chosen, call.progress()));
}

void mergeCopies(Call& call)
{
    const QString path = argumentAt(call, 1);
    const Reconciled merged = call.arguments().size() < 2
                                  ? mergeStrays(call.library(), call.progress())
                                  : mergeUserData(call.library(), path, call.progress());
    std::ranges::for_each(merged.clashes, tell);
    tell(merged.summary);
}

Command backupCommand()
{
    return commandOfVerbs(
        "backup", Tr::tr("List, make or restore backups of your collections, tags and notes."),
        {{"list", "", Tr::tr("The backups, newest first."), Access::Reads, listBackups},
         {"make", "", Tr::tr("Make one now, and print its path."), Access::Writes,
          [](Call& call) { call.printLine(makeBackup(call.library().folder()).path); }},
         {"restore", "NUMBER|FILE", Tr::tr("Go back to one. This can be undone."), Access::Writes,
          restoreNamedBackup},
         {"merge", "[FILE]", Tr::tr("Add what a sync tool's conflicted copies hold, or that file."),
          Access::Writes, mergeCopies}},
        rowOptions(), "  carrel backup restore 1");
}

} // namespace

std::vector<Command> historyCommands()
{
    const QString history = Tr::tr("All commands share one history. Each window has its own.");
    return {{"undo",
             "",
             Tr::tr("Take back the last edit that a command made."),
             history,
             {},
             Access::Writes,
             undoLastEdit},
            {"redo",
             "",
             Tr::tr("Make the edit again that was last undone."),
             history,
             {},
             Access::Writes,
             redoLastEdit},
            backupCommand()};
}

} // namespace carrel
