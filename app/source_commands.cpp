// `carrel import` and `carrel source`.
#include "app/commands.h"
#include "app/rows.h"

namespace carrel {
namespace {

Status importFiles(Call& call)
{
    if (call.arguments().isEmpty())
        throw UsageError(Tr::tr("Name a file or folder to import, or - for standard input."));
    return call.import(inputsAt(call.arguments()), call.value("where"));
}

Status manageSources(Call& call)
{
    const QStringList arguments = call.arguments();
    if (arguments.size() == 2 && arguments[0] == "remove") {
        call.library().removeSource(arguments[1], call.progress());
        tell(Tr::tr("Removed the source “%1”.").arg(arguments[1]));
        return Status::Done;
    }
    if (!arguments.isEmpty() && arguments != QStringList{"list"})
        throw UsageError(Tr::tr("Write “source list” or “source remove NAME”."));
    const std::vector<Source>& sources = call.snapshot().sources;
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Source& source = sources[row];
        return {source.name, qint64(source.records), source.imported.toString(Qt::ISODate),
                textOrNull(source.filter.toStdString()), source.origin};
    };
    printRows(call, {{"name", "records", "imported", "filter", "origin"}, {}, sources.size(), valuesOf});
    return Status::Done;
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
         {{"where", Tr::tr("Keep only the publications that match."), "QUERY"}},
         Command::Access::Writes,
         importFiles},
        {"source", "list | remove NAME", Tr::tr("List the library's sources, or remove one."),
         Tr::tr("Collected papers stay when their source is removed, and “carrel undo” brings it back."),
         rowOptions(), Command::Access::Writes, manageSources}};
}

} // namespace carrel
