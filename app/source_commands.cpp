// `carrel import` and `carrel source`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/verbs.h"
#include "models/library/sharing/sharing.h"

namespace carrel {
namespace {

Status importFiles(Call& call)
{
    if (call.arguments().isEmpty())
        throw UsageError(Tr::tr("Name a file or folder to import, or - for standard input."));
    // With a filter, the user asks for some of a file's records, and for nothing else.
    const FilesToOpen files =
        call.isSet("where") ? FilesToOpen{call.arguments()} : sortedByKind(call.arguments());
    const Status status =
        files.sources.isEmpty() ? Status::Done : call.import(inputsAt(files.sources), call.value("where"));
    for (const QString& path : files.collections)
        importSharedFile(call, path);
    return status;
}

void removeSource(Call& call)
{
    tellOf(call.library().removeSource(argumentAt(call, 1), call.progress()));
}

void listSources(Call& call)
{
    const std::vector<Source>& sources = call.snapshot().sources;
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Source& source = sources[row];
        return {source.name, qint64(source.records), source.imported.toString(Qt::ISODate),
                textOrNull(source.filter.toStdString()), source.origin};
    };
    printRows(call, {{"name", "records", "imported", "filter", "origin"}, {}, sources.size(), valuesOf});
}

} // namespace

std::vector<Command> sourceCommands()
{
    return {
        {"import",
         "FILE...",
         Tr::tr("Add files or folders to the library as sources."),
         Tr::tr(
             "Reads Turtle, N-Triples, TriG, N-Quads, RDF/XML, saved dblp pages, CSL-JSON and BibTeX, plain\n"
             "or compressed; - is standard input. A file that is imported again replaces its older copy.") +
             "\n\n  carrel import dblp.ttl.gz --where topic:hpc-dl",
         {{"where", Tr::tr("Keep only the publications that match."), "QUERY"}, correctionsOption()},
         Command::Access::Writes,
         importFiles},
        commandOfVerbs(
            "source", Tr::tr("List the library's sources, or remove one."),
            {{"list", "", Tr::tr("The sources, with their numbers of records."), listSources},
             {"remove", "NAME",
              Tr::tr("Remove one. Collected papers stay, and “carrel undo” brings it back."), removeSource}},
            rowOptions(), "  carrel source remove starter")};
}

} // namespace carrel
