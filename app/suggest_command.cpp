// `carrel suggest`.
#include "app/commands.h"
#include "app/rows.h"
#include "models/library/edits/overview.h"
#include "models/search/suggestions/suggest.h"

namespace carrel {
namespace {

Status printSuggestions(Call& call)
{
    if (call.arguments().size() != (call.isSet("like") ? 0 : 1))
        throw UsageError(Tr::tr("Give the name of one collection, or --like and a query."));
    const Snapshot& snapshot = call.snapshot();
    SuggestionRequest request = call.isSet("like")
                                    ? SuggestionRequest{.like = snapshot.select(call.value("like")).ids()}
                                    : suggestionRequestFor(snapshot.user, call.arguments().first());
    if (call.isSet("unlike"))
        std::ranges::copy(snapshot.select(call.value("unlike")).ids(), std::back_inserter(request.unlike));
    request.limit = call.number("limit").value_or(request.limit);
    if (request.like.empty())
        call.tellAfterwards(Tr::tr("There are no papers to start from."));

    const std::vector<Suggestion> suggestions =
        suggest(snapshot.catalog, snapshot.topics, request, call.progress());
    std::vector<PublicationId> ids(suggestions.size());
    std::ranges::transform(suggestions, ids.begin(), &Suggestion::id);
    printRows(call, extended(publicationRows(snapshot, ids), {"reason"},
                             [&](size_t row) { return std::vector<QJsonValue>{suggestions[row].reason}; }));
    return Status::Done;
}

} // namespace

std::vector<Command> suggestCommands()
{
    const QList<QCommandLineOption> suggestOptions{
        {"like", Tr::tr("Start from the papers that a query selects, instead of a collection."), "QUERY"},
        {"unlike", Tr::tr("Treat the papers that a query selects as excluded."), "QUERY"}};
    return {
        {"suggest", "NAME", Tr::tr("Suggest papers like those of a collection, and say why."),
         Tr::tr(
             "Papers excluded from the collection never appear, and push their like down. Every format gives "
             "the best 50 unless --limit asks for another number.") +
             "\n  carrel suggest 'My survey' --limit 10\n  carrel suggest --like gpipe --unlike topic:serving",
         rowOptions() + suggestOptions, Access::Reads, printSuggestions}};
}

} // namespace carrel
