// `carrel topics`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/terminal.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"

#include <QJsonArray>

namespace carrel {

namespace {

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
        call.declare(Access::Writes);
        if (call.isSet("use"))
            saveOwnTopics(call.libraryMadeIfNew().folder(), readTopicsText(call.value("use")));
        else
            saveOwnTopics(call.library().folder(), {});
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

std::vector<Command> topicsCommands()
{
    const QList<QCommandLineOption> topicOptions{
        {"why", Tr::tr("List each paper with its topics and the words that matched.")},
        {"show", Tr::tr("Print a definition, and those of the parts that it uses."), "NAME"},
        {"use", Tr::tr("Check this file, and make it the library's own definitions."), "FILE"},
        {"reset", Tr::tr("Remove the library's own definitions.")}};
    return {{"topics", "[QUERY]", Tr::tr("Count publications by topic, or read and change the topics."),
             Tr::tr("A topic is a named query, which other queries use as topic:NAME.") +
                 "\n  carrel topics year:2022..\n  carrel topics --why zero\n  carrel topics --show comm",
             rowOptions() + topicOptions, Access::Reads, runTopics}};
}

} // namespace carrel
