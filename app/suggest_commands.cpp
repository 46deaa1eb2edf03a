// `carrel suggest` and `carrel topics`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/terminal.h"
#include "models/base/text.h"
#include "models/listing/ordering.h"
#include "models/suggest/suggest.h"

#include <QJsonArray>

namespace carrel {
namespace {

/// The rows of `carrel search`, with more fields at the end.
Rows extended(Rows rows, const QStringList& fields,
              const std::function<std::vector<QJsonValue>(size_t)>& valuesOf)
{
    rows.fields << fields;
    rows.tableFields = QStringList{"year", "venue", "title"} << fields.last();
    rows.valuesOf = [first = rows.valuesOf, valuesOf](size_t row) {
        std::vector<QJsonValue> values = first(row);
        std::ranges::move(valuesOf(row), std::back_inserter(values));
        return values;
    };
    return rows;
}

Status printSuggestions(Call& call)
{
    if (call.arguments().size() != (call.isSet("like") ? 0 : 1))
        throw UsageError(Tr::tr("Give the name of one collection, or --like and a query."));
    const Snapshot& snapshot = call.snapshot();
    Wish wish = call.isSet("like") ? Wish{.like = snapshot.select(call.value("like")).ids()}
                                   : wishFor(snapshot.user, call.arguments().first());
    if (call.isSet("unlike"))
        std::ranges::copy(snapshot.select(call.value("unlike")).ids(), std::back_inserter(wish.unlike));
    wish.limit = call.number("limit").value_or(wish.limit);
    if (wish.like.empty())
        call.tellAfterwards(Tr::tr("There are no papers to start from."));

    const std::vector<Suggestion> suggestions =
        suggest(snapshot.catalog, snapshot.topics, wish, call.progress());
    std::vector<PublicationId> ids(suggestions.size());
    std::ranges::transform(suggestions, ids.begin(), &Suggestion::id);
    printRows(call, extended(publicationRows(snapshot, ids), {"reason"},
                             [&](size_t row) { return std::vector<QJsonValue>{suggestions[row].reason}; }));
    return Status::Done;
}

void printTopicCounts(Call& call)
{
    const Selection selection = call.selection();
    const Topics& topics = call.snapshot().topics;
    std::vector<const Topic*> listed = topics.definitions().fields();
    std::ranges::copy(topics.definitions().facets(), std::back_inserter(listed));
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Topic& topic = *listed[row];
        return {qt(topic.name), qint64(topics.selection(topic.name).countShared(selection)), topic.label};
    };
    printRows(call, {{"name", "publications", "label"}, {}, listed.size(), valuesOf});
}

void printTopicReasons(Call& call)
{
    const Snapshot& snapshot = call.snapshot();
    const std::vector<PublicationId> ids =
        ordered(snapshot.catalog, call.selection(), SortField::Year, call.progress());
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        call.progress().check();
        QJsonArray names;
        QJsonArray reasons;
        for (const TopicMatch& match : snapshot.topics.of(ids[row])) {
            names << qt(match.topic->name);
            reasons << qt(match.topic->name) + ": " + match.reasons.join(", ");
        }
        return {names, reasons};
    };
    printRows(call, extended(publicationRows(snapshot, ids), {"topics", "why"}, valuesOf));
}

Status runTopics(Call& call)
{
    const QStringList modes{"why", "show", "use", "reset"};
    const auto modeCount =
        std::ranges::count_if(modes, [&](const QString& mode) { return call.isSet(mode); });
    if (modeCount > 1 || (modeCount == 1 && !call.isSet("why") && !call.arguments().isEmpty()))
        throw UsageError(Tr::tr("--show, --use and --reset each stand alone."));
    if (call.isSet("use") || call.isSet("reset")) {
        if (call.isSet("from"))
            throw UsageError(Tr::tr("--from stores nothing, so it cannot change the topics."));
        saveOwnTopics(call.library().folder(),
                      call.isSet("use") ? readTopicsText(call.value("use")) : QString());
        return Status::Done;
    }
    const TopicDefinitions& definitions = call.snapshot().topics.definitions();
    if (!definitions.problem().isEmpty())
        throw Error(definitions.problem());
    if (call.isSet("show")) {
        const QString text = definitions.textWithParts(definitions.named(call.value("show").toStdString()));
        for (const QString& line : text.trimmed().split('\n'))
            call.printLine(printable(line));
    } else if (call.isSet("why")) {
        printTopicReasons(call);
    } else {
        printTopicCounts(call);
    }
    return Status::Done;
}

} // namespace

std::vector<Command> suggestCommands()
{
    const QList<QCommandLineOption> suggestOptions{
        {"like", Tr::tr("Start from the papers that a query selects, instead of a collection."), "QUERY"},
        {"unlike", Tr::tr("Treat the papers that a query selects as excluded."), "QUERY"}};
    const QList<QCommandLineOption> topicOptions{
        {"why", Tr::tr("List each paper with its topics and the words that matched.")},
        {"show", Tr::tr("Print a definition, and those of the parts that it uses."), "NAME"},
        {"use", Tr::tr("Check this file, and make it the library's own definitions."), "FILE"},
        {"reset", Tr::tr("Remove the library's own definitions.")}};
    return {
        {"suggest", "NAME", Tr::tr("Suggest papers like those of a collection, and say why."),
         Tr::tr(
             "Papers excluded from the collection never appear, and push their like down. Every format gives "
             "the best 50 unless --limit asks for another number.") +
             "\n  carrel suggest 'My survey' --limit 10\n  carrel suggest --like gpipe --unlike topic:serving",
         rowOptions() + suggestOptions, Command::Access::Reads, printSuggestions},
        {"topics", "[QUERY]", Tr::tr("Count publications by topic, or read and change the topics."),
         Tr::tr("A topic is a named query, which other queries use as topic:NAME.") +
             "\n  carrel topics year:2022..\n  carrel topics --why zero\n  carrel topics --show comm",
         rowOptions() + topicOptions, Command::Access::Reads, runTopics}};
}

} // namespace carrel
