// Co-author maps of 10,000 authors beside Graphviz and igraph; panning and zooming them; paths.
#include "models/base/error.h"
#include "models/base/files.h"
#include "models/maps/path.h"
#include "tests/bench/bench.h"
#include "ui/maps/map_view.h"

#include <igraph/igraph.h>

#include <QDeadlineTimer>
#include <QStandardPaths>

#include <random>

namespace carrel::bench {
namespace {

using network::Graph;
using network::NodeIndex;
using Points = std::vector<QPointF>;

/// Of a node's k co-authors, the share that are among the k nodes nearest to it; the mean of all linked
/// nodes.
QString neighboursKept(const Graph& graph, const Points& points)
{
    std::vector<std::vector<NodeIndex>> neighbours(points.size());
    for (const network::Link& link : graph.links) {
        neighbours[link.a].push_back(link.b);
        neighbours[link.b].push_back(link.a);
    }
    std::vector<double> shares;
    std::vector<double> distances(points.size());
    for (NodeIndex node = 0; node < points.size(); ++node) {
        const auto& own = neighbours[node];
        if (own.empty())
            continue;
        const auto distanceTo = [&](QPointF point) {
            return QPointF::dotProduct(point - points[node], point - points[node]);
        };
        std::ranges::transform(points, distances.begin(), distanceTo);
        std::ranges::nth_element(distances, distances.begin() + own.size());
        const auto isNear = [&](NodeIndex other) {
            return distanceTo(points[other]) <= distances[own.size()];
        };
        shares.push_back(double(std::ranges::count_if(own, isNear)) / own.size());
    }
    return QString::number(100 * std::reduce(shares.begin(), shares.end()) / shares.size(), 'f', 1) + '%';
}

double layOutWithSfdp(const Bench& bench, const Graph& graph, Points& points)
{
    std::string dot = "graph { overlap=true; splines=none; node [shape=point];\n";
    for (size_t node = 0; node < points.size(); ++node)
        dot += std::to_string(node) + '\n';
    for (const network::Link& link : graph.links)
        dot += std::to_string(link.a) + " -- " + std::to_string(link.b) + '\n';
    writeFile(bench.scratch("map.dot"), dot + '}');
    const Run run = Bench::run("sfdp", {"-Tplain", bench.scratch("map.dot")});
    for (const QByteArray& line : run.output.split('\n'))
        if (const QList<QByteArray> cells = line.split(' '); cells[0] == "node")
            points.at(cells[1].toInt()) = {cells[2].toDouble(), cells[3].toDouble()};
    return run.seconds;
}

/// Fruchterman and Reingold's, as igraph's own bindings call it.
double layOutWithIgraph(const Graph& graph, Points& points)
{
    std::vector<igraph_integer_t> ends;
    for (const network::Link& link : graph.links)
        ends.insert(ends.end(), {link.a, link.b});
    igraph_vector_int_t view;
    igraph_t igraph;
    igraph_matrix_t places;
    igraph_set_error_handler(igraph_error_handler_abort);
    igraph_create(&igraph, igraph_vector_int_view(&view, ends.data(), std::ssize(ends)), std::ssize(points),
                  false);
    igraph_matrix_init(&places, 0, 0);
    const double seconds = secondsFor([&] {
        igraph_layout_fruchterman_reingold(&igraph, &places, false, 500, std::sqrt(points.size()) / 10,
                                           IGRAPH_LAYOUT_AUTOGRID, nullptr, nullptr, nullptr, nullptr,
                                           nullptr);
    });
    for (size_t node = 0; node < points.size(); ++node)
        points[node] = {MATRIX(places, node, 0), MATRIX(places, node, 1)};
    igraph_matrix_destroy(&places);
    igraph_destroy(&igraph);
    return seconds;
}

/// Frames are asked for 60 times a second, while sharp pictures are being drawn behind them.
void measureFrames(const network::NetworkMap& map)
{
    network::MapView view;
    view.resize(1920, 1080);
    view.show();
    view.setMap(map);
    runEventsUntil([&] { return view.settled(); });
    const auto measure = [&](const QString& what, const std::function<void(int)>& move) {
        std::vector<double> frames;
        for (int frame = 0; frame < 120; ++frame) {
            const QDeadlineTimer next(16, Qt::PreciseTimer);
            frames.push_back(secondsFor([&] {
                move(frame);
                view.repaint();
            }));
            frames.back() = std::max(frames.back(), runEventsUntil([&] { return next.hasExpired(); }));
        }
        const double sharp = secondsFor([&] { runEventsUntil([&] { return view.settled(); }); });
        Bench::note(what, QString("median %1, 95th percentile %2; sharp %3 after the last")
                              .arg(duration(percentile(frames, 0.5)), duration(percentile(frames, 0.95)),
                                   duration(sharp)));
    };
    measure("a frame of zooming at 1920 by 1080", [&](int frame) { view.zoom(frame < 80 ? 1.025 : 0.975); });
    measure("a frame of panning", [&](int frame) { view.pan({frame < 60 ? 9.0 : -9.0, 2}); });
}

/// Between authors of random papers.
void measurePaths(const Catalog& catalog)
{
    std::mt19937 random(1);
    const auto anybody = [&] {
        for (;;)
            if (const auto authors = catalog.authors(PublicationId(random() % catalog.publicationCount()));
                !authors.empty())
                return authors[random() % authors.size()];
    };
    std::vector<double> times;
    int connected = 0;
    for (int pair = 0; pair < 200; ++pair) {
        const PersonId from = anybody();
        const PersonId to = anybody();
        times.push_back(
            secondsFor([&] { connected += network::shortestPath(catalog, from, to).has_value(); }));
    }
    Bench::note(QString("paths of 200 random pairs, %1 of them connected").arg(connected),
                QString("median %1, slowest %2")
                    .arg(duration(percentile(times, 0.5)), duration(percentile(times, 1))));
}

void measureNetwork(Bench& bench)
{
    const Catalog catalog = bench.library()->snapshot().catalog;
    network::NetworkMap map;
    const auto secondsToMap = [&](int authors) {
        std::array<double, 3> times{};
        for (double& time : times)
            time = secondsFor([&] {
                map = network::makeMap(std::make_shared<Graph>(
                    network::makeGraph(catalog, catalog.works(), {.maxAuthors = authors})));
            });
        return percentile({times.begin(), times.end()}, 0.5);
    };
    Bench::report("the first map of everything, 300 authors", secondsToMap(300));
    const double seconds = secondsToMap(10'000);
    const Graph& graph = *map.graph;
    if (graph.links.empty())
        throw Error("The file has no co-authors.");
    Bench::note("the large map", network::summaryOf(graph));
    Points points(map.places.size());
    std::ranges::transform(map.places, points.begin(), &network::Place::at);
    Bench::note("  neighbours kept", neighboursKept(graph, points));
    const QString what = "linking, clustering, naming and laying out";
    Bench::compare(what, seconds, "igraph's layout alone", layOutWithIgraph(graph, points));
    Bench::note("  neighbours kept by igraph", neighboursKept(graph, points));
    if (QStandardPaths::findExecutable("sfdp").isEmpty()) {
        Bench::note("sfdp", "not installed");
    } else {
        Bench::compare(what, seconds, "sfdp", layOutWithSfdp(bench, graph, points));
        Bench::note("  neighbours kept by sfdp", neighboursKept(graph, points));
    }
    measureFrames(map);
    measurePaths(catalog);
}

} // namespace

CARREL_BENCH(60, "network", measureNetwork)

} // namespace carrel::bench
