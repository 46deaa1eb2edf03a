// `carrel network`, `measures` and `path`.
#include "app/commands.h"
#include "app/rows.h"
#include "models/base/text.h"
#include "models/maps/export.h"
#include "models/maps/measures.h"
#include "models/maps/path.h"
#include "models/maps/structure.h"
#include "models/search/people.h"
#include "ui/kit/theme.h"
#include "ui/maps/map_style.h"

namespace carrel::network {
namespace {

QList<QCommandLineOption> graphOptions()
{
    return {{"max-authors",
             Tr::tr("Take the N most productive authors; %1 unless told otherwise.")
                 .arg(NetworkOptions().maxAuthors),
             "N"},
            {"min-publications", Tr::tr("Leave out authors with fewer publications."), "N"},
            {"min-joint", Tr::tr("Leave out links with fewer joint papers."), "N"},
            {"max-team", Tr::tr("Leave out papers with more authors."), "N"},
            {"counting", Tr::tr("Weigh links by full or fractional counting."), "METHOD"},
            {"resolution", Tr::tr("Above 1 gives smaller communities, below 1 larger."), "NUMBER", "1"},
            {"around", Tr::tr("Take this author and their co-authors."), "NAME"},
            {"depth", Tr::tr("With --around, 2 also takes the co-authors' co-authors."), "1|2"}};
}

Graph graphFor(Call& call)
{
    NetworkOptions options;
    const auto readCount = [&](const QString& option, int& count) {
        const std::optional<size_t> given = call.number(option);
        if (given == 0)
            throw UsageError(Tr::tr("--%1 must be at least 1.").arg(option));
        count = int(std::min<size_t>(given.value_or(count), INT_MAX));
    };
    readCount("max-authors", options.maxAuthors);
    readCount("min-publications", options.leastPublications);
    readCount("min-joint", options.leastJointPapers);
    readCount("max-team", options.largestTeam);
    options.counting = Counting(call.choice("counting", {"full", "fractional"}));
    options.depth = 1 + int(call.choice("depth", {"1", "2"}));
    options.resolution = call.value("resolution").toDouble();
    if (!std::isfinite(options.resolution) || options.resolution <= 0)
        throw UsageError(
            Tr::tr("--resolution takes a number above 0, not “%1”.").arg(call.value("resolution")));
    if (call.isSet("around"))
        options.centre = authorCalled(call.snapshot().catalog, call.value("around"));
    else if (call.isSet("depth"))
        throw UsageError(Tr::tr("--depth needs --around."));
    return makeGraph(call.snapshot().catalog, call.selection(), options, call.progress());
}

Status drawNetwork(Call& call)
{
    if (!call.isSet("output"))
        throw UsageError(Tr::tr("Name the file to write with --output."));
    checkMapFile(call.value("output"));
    const size_t width = call.number("width").value_or(0);
    if (call.isSet("width") && (width < 300 || width > 3000))
        throw UsageError(Tr::tr("--width takes a number from 300 to 3000."));
    const MapStyle style = mapStyle(themePalette(call.choice("theme", {"light", "dark"}) == 1), QFont(),
                                    Colouring(call.choice("colour", {"community", "year"})));
    const NetworkMap map = makeMap(std::make_shared<Graph>(graphFor(call)), landscape, {}, call.progress());
    const QStringList files =
        exportMap(map, style, call.query(), call.value("output"), call.progress(), int(width));
    tell(Tr::tr("Wrote %1: %2").arg(QLocale().createSeparatedList(files), summaryOf(*map.graph)));
    return Status::Done;
}

QStringList measureNames()
{
    return {"name", "publications", "degree", "strength", "betweenness", "community"};
}

Status printMeasures(Call& call)
{
    const auto measure = Measure(call.choice("sort", measureNames()));
    const bool counting = wantsCountOnly(call);
    const Graph graph = graphFor(call);
    const std::vector<double> betweenness =
        counting ? std::vector<double>() : betweennessOf(graph, call.progress());
    const std::vector<NodeIndex> ranked = rankedBy(measure, naturalOrder(measure), graph, betweenness);
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
        const Node& node = graph.nodes[ranked[row]];
        return {node.name,
                qint64(node.papers.size()),
                qint64(node.degree),
                rounded(node.strength),
                rounded(betweenness[ranked[row]]),
                qint64(node.community + 1),
                graph.communities[node.community].name,
                node.meanYear > 0 ? rounded(node.meanYear) : QJsonValue()};
    };
    const QStringList main = measureNames() + QStringList{"community_name"};
    printRows(call, {main + QStringList{"mean_year"}, main, ranked.size(), valuesOf});
    return Status::Done;
}

Status printPath(Call& call)
{
    const QStringList names = call.arguments();
    if (names.size() != 2)
        throw UsageError(Tr::tr("Name two authors, each in quotes."));
    const Catalog& catalog = call.snapshot().catalog;
    const PersonId from = authorCalled(catalog, names[0]);
    const auto path = shortestPath(catalog, from, authorCalled(catalog, names[1]), call.progress());
    if (!path)
        throw Error(Tr::tr("No chain of joint papers in the library connects them."));
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const PathStep& step = (*path)[row];
        const Record record = catalog.record(step.paper);
        return {qt(catalog.name(step.from)),          qt(catalog.name(step.to)), qint64(step.jointPapers),
                qt(catalog.identifierOf(step.paper)), textOrNull(record.title),  describe(catalog, step)};
    };
    printRows(call, {{"from", "to", "joint_papers", "id", "title", "paper"},
                     {"from", "to", "paper"},
                     path->size(),
                     valuesOf});
    return Status::Done;
}

} // namespace
} // namespace carrel::network

namespace carrel {

std::vector<Command> networkCommands()
{
    using namespace network;
    const QList<QCommandLineOption> drawing{
        {{"o", "output"}, Tr::tr("The file to write. Its ending tells the format."), "FILE"},
        {"colour", Tr::tr("Colour authors by community or by year."), "WHAT"},
        {"width", Tr::tr("The picture’s width in 96ths of an inch: 672 fills a page."), "N"},
        {"theme", Tr::tr("Draw a picture on a light or a dark ground."), "light|dark"}};
    const QList<QCommandLineOption> sorting{
        {"sort", Tr::tr("Sort by one of %1.").arg(measureNames().join(", ")), "FIELD", "publications"}};
    using enum Access;
    return {
        {"network", "[QUERY] --output FILE", Tr::tr("Write the co-author map of a query."),
         Tr::tr(
             "Pictures end in .svg, .pdf or .png, and data in .graphml or .gexf. NAME.txt is a map file for\n"
             "VOSviewer, and comes with NAME-network.txt.") +
             "\n  carrel network topic:comm year:2018.. --output map.pdf",
         drawing + graphOptions(), Reads, drawNetwork, Needs::Drawing},
        {"measures", "[QUERY]", Tr::tr("List the map's authors with their centrality and community."),
         "  carrel measures topic:comm --sort betweenness --limit 10",
         rowOptions() + sorting + graphOptions(), Reads, printMeasures},
        {"path", "NAME NAME", Tr::tr("Show a shortest chain of joint papers between two authors."),
         Tr::tr("It is looked for in the whole library. If there is none, the exit status is 1."),
         rowOptions(), Reads, printPath}};
}

} // namespace carrel
