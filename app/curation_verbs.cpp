#include "app/curation_verbs.h"

#include "app/commands.h"
#include "app/rows.h"
#include "models/curation/restoring.h"
#include "models/listing/ordering.h"

#include <QFileInfo>

namespace carrel {
namespace {

bool takes(const Verb& verb, qsizetype count)
{
    const QStringList words = verb.arguments.split(u' ', Qt::SkipEmptyParts);
    const auto needed =
        std::ranges::count_if(words, [](const QString& word) { return !word.startsWith(u'['); });
    const bool endless = !words.isEmpty() && (words.back().contains("QUERY") || words.back().contains("..."));
    return count >= needed && (endless || count <= words.size());
}

Status replayEdit(Call& call, bool undo)
{
    if (!call.arguments().isEmpty())
        throw UsageError(Tr::tr("This command takes no arguments."));
    const QString title =
        (undo ? call.library().undo(call.progress()) : call.library().redo(call.progress())).title;
    if (title.isEmpty())
        throw Error(undo ? Tr::tr("There is nothing to undo.") : Tr::tr("There is nothing to redo."));
    tell((undo ? Tr::tr("Undone: %1") : Tr::tr("Redone: %1")).arg(title));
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
    const std::vector<Backup> backups = backupsIn(call.library().folder());
    const QString name = argumentAt(call, 1);
    const QFileInfo file(name);
    const size_t number = name.toUInt();
    if (number > 0 && number <= backups.size())
        return tellOf(restoreBackup(call.library(), backups[number - 1], call.progress()));
    if (!file.isFile())
        throw UsageError(Tr::tr("There is no backup “%1”.").arg(name));
    tellOf(restoreBackup(call.library(), {file.absoluteFilePath(), file.lastModified()}, call.progress()));
}

Command backupCommand()
{
    return commandOfVerbs(
        "backup", Tr::tr("List, make or restore backups of your collections, tags and notes."),
        {{"list", "", Tr::tr("The backups, newest first."), listBackups},
         {"make", "", Tr::tr("Make one now, and print its path."),
          [](Call& call) { call.printLine(makeBackup(call.library().folder()).path); }},
         {"restore", "NUMBER|FILE", Tr::tr("Go back to one. This can be undone."), restoreNamedBackup}},
        rowOptions(), "  carrel backup restore 1");
}

} // namespace

Command commandOfVerbs(const QString& name, const QString& summary, const std::vector<Verb>& verbs,
                       const QList<QCommandLineOption>& options, const QString& examples)
{
    QStringList names;
    QString details;
    for (const Verb& verb : verbs) {
        names += verb.name;
        details +=
            "  " + QString(verb.name + u' ' + verb.arguments).leftJustified(27) + u' ' + verb.summary + u'\n';
    }
    const auto run = [name, names, verbs](Call& call) {
        const qsizetype place = call.arguments().isEmpty() ? 0 : names.indexOf(argumentAt(call, 0));
        if (place < 0)
            throw UsageError(Tr::tr("After “%1” comes one of: %2.").arg(name, names.join(", ")));
        const Verb& verb = verbs[place];
        if (!takes(verb, std::max<qsizetype>(call.arguments().size() - 1, 0)))
            throw UsageError(
                Tr::tr("Write “%1”.").arg(QStringList{name, verb.name, verb.arguments}.join(u' ').trimmed()));
        verb.run(call);
        return Status::Done;
    };
    return {name,    names.mid(0, 3).join(u'|') + (names.size() > 3 ? "|..." : " ..."),
            summary, details + u'\n' + examples,
            options, Command::Access::Writes,
            run};
}

QString argumentAt(const Call& call, qsizetype place)
{
    return call.arguments().value(place);
}

std::vector<PublicationId> matchesFrom(Call& call, qsizetype first)
{
    return ordered(call.snapshot().catalog, call.selection(first), SortField::Year, call.progress());
}

void commitEdit(Call& call, const std::function<void(Editor&)>& change)
{
    tellOf(call.library().edit(call.snapshot(), change, call.progress()));
}

std::function<void(Call&)> withName(void (*change)(Editor&, const QString&))
{
    return [change](Call& call) {
        commitEdit(call, [&](Editor& editor) { change(editor, argumentAt(call, 1)); });
    };
}

std::function<void(Call&)> withTwoNames(void (*change)(Editor&, const QString&, const QString&))
{
    return [change](Call& call) {
        commitEdit(call, [&](Editor& editor) { change(editor, argumentAt(call, 1), argumentAt(call, 2)); });
    };
}

std::function<void(Call&)> withMatches(void (*change)(Editor&, std::span<const PublicationId>,
                                                      const QString&))
{
    return [change](Call& call) {
        const std::vector<PublicationId> matches = matchesFrom(call, 2);
        commitEdit(call, [&](Editor& editor) { change(editor, matches, argumentAt(call, 1)); });
    };
}

void tellOf(const Edited& edited)
{
    tell(edited.title.isEmpty() ? Tr::tr("Nothing changed.") : edited.title);
}

std::vector<Command> curationCommands()
{
    std::vector<Command> commands{collectionCommand()};
    std::ranges::copy(markCommands(), std::back_inserter(commands));
    std::ranges::copy(recordCommands(), std::back_inserter(commands));
    const QString history = Tr::tr("All commands share one history. Each window has its own.");
    commands.push_back({"undo",
                        "",
                        Tr::tr("Take back the last edit that a command made."),
                        history,
                        {},
                        Command::Access::Writes,
                        [](Call& call) { return replayEdit(call, true); }});
    commands.push_back({"redo",
                        "",
                        Tr::tr("Make the edit again that was last undone."),
                        history,
                        {},
                        Command::Access::Writes,
                        [](Call& call) { return replayEdit(call, false); }});
    commands.push_back(backupCommand());
    return commands;
}

} // namespace carrel
