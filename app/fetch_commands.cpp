// `carrel fetch`.
#include "app/commands.h"
#include "app/import_output.h"
#include "models/library/fetching.h"
#include "models/online/completion.h"

namespace carrel {
namespace {

FetchRequest requestOf(const Call& call)
{
    for (const char* option : {"topic", "venue", "author", "title", "years", "complete", "refresh"})
        if (call.values(option).size() > 1)
            throw UsageError(Tr::tr("--%1 can be given only once.").arg(option));
    FetchRequest request{call.value("topic"), call.value("venue").simplified(),
                         call.value("author").simplified(), call.value("title").simplified()};
    addPasted(request, call.arguments().join(u' '));
    setYears(request, call.value("years"));
    const std::array ways{request != FetchRequest(), call.isSet("complete"), call.isSet("refresh")};
    if (std::ranges::count(ways, true) > 1)
        throw UsageError(Tr::tr("--refresh and --complete take nothing else to look for."));
    return request;
}

FetchRequest requestBehind(const std::vector<Source>& sources, const QString& name)
{
    const auto source = std::ranges::find(sources, name, &Source::name);
    const std::optional<FetchRequest> request =
        source == sources.end() ? std::nullopt : requestAt(source->origin);
    if (!request)
        throw UsageError(
            Tr::tr("No fetched source is named “%1”. “carrel source list” shows the names.").arg(name));
    return *request;
}

Status fetch(Call& call)
{
    FetchRequest request = requestOf(call);
    const Endpoint endpoint =
        endpointAt(call.isSet("endpoint") ? call.value("endpoint") : currentEndpointAddress());
    call.libraryMadeIfNew();
    const Snapshot snapshot = call.snapshot();
    if (call.isSet("refresh"))
        request = requestBehind(snapshot.sources, call.value("refresh"));
    if (call.isSet("complete")) {
        request.identifiers =
            identifiersToComplete(snapshot.catalog, snapshot.select(call.value("complete")), call.progress());
        if (request.identifiers.isEmpty()) {
            tell(Tr::tr("None of these publications has both uncertain authors and an identifier."));
            return Status::Done;
        }
    }
    const Fetched fetched = fetchInto(call.library(), request, endpoint, call.progress());
    const Status status = tellImport(fetched.report);
    if (fetched.missing.isEmpty())
        return status;
    tell(fetched.missing);
    return Status::PartSkipped;
}

} // namespace

std::vector<Command> fetchCommands()
{
    return {{"fetch",
             "[KEY|DOI|ADDRESS...]",
             Tr::tr("Get records from dblp, as a source that works offline."),
             Tr::tr("A publication must meet every part that is given. A failure changes nothing.") +
                 "\n\n  carrel fetch --topic hpc-dl\n  carrel fetch --venue SC --years 2020..2024\n"
                 "  carrel fetch 10.1145/3236367.3236381",
             {{"topic", Tr::tr("A whole field, such as hpc-dl, or one topic."), "NAME"},
              {"venue", Tr::tr("A venue’s name, its dblp key, or the address of its page."), "VENUE"},
              {"author", Tr::tr("A full name, an ORCID, or the address of a dblp page."), "AUTHOR"},
              {"title", Tr::tr("Words and phrases of the title, as in a query."), "WORDS"},
              {"years", Tr::tr("Only these years: 2020, 2018..2022 or 2020.."), "YEARS"},
              {"complete", Tr::tr("Get the matching publications whose authors are uncertain."), "QUERY"},
              {"refresh", Tr::tr("Fetch this source again, and replace it."), "SOURCE"},
              {"endpoint", Tr::tr("Ask this SPARQL server. CARREL_SPARQL_ENDPOINT does the same."), "URL"}},
             Access::Writes,
             fetch}};
}

} // namespace carrel
