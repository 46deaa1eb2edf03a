#include "models/maps/map.h"

#include "models/base/error.h"
#include "models/maps/layout.h"
#include "models/maps/naming.h"
#include "models/maps/structure.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace carrel::network {
namespace {

constexpr size_t mostColouredCommunities = 200;

/// There are more communities than colours, so each takes the colour that is least used near it, as
/// countries do in an atlas. The colour that its members had before counts in its favour, and the largest
/// have one each.
std::vector<int> colourCommunities(const NetworkMap& map, const NetworkMap& previous,
                                   const Predecessors& predecessors)
{
    const std::vector<Community>& communities = map.graph->communities;
    std::vector<int> colours(communities.size(), noColour);
    const size_t leastMembers = std::clamp<size_t>(map.places.size() / 20, 1, 3) + map.places.size() / 1000;
    std::vector<QPointF> centres;
    for (size_t index = 0; index < std::min(communities.size(), mostColouredCommunities); ++index) {
        const std::vector<NodeIndex>& members = communities[index].members;
        if (members.size() < leastMembers)
            break;
        std::array<double, communityColourCount> cost{};
        QPointF& centre = centres.emplace_back();
        for (const NodeIndex node : members) {
            centre += map.places[node].at / double(members.size());
            if (!predecessors.empty() && predecessors[node])
                if (const int before = previous.colours[previous.graph->nodes[*predecessors[node]].community];
                    before != noColour)
                    cost[before] -= 0.3 / members.size();
        }
        for (size_t other = 0; other < index; ++other) {
            const double touching =
                3 * (std::sqrt(members.size()) + std::sqrt(communities[other].members.size()));
            cost[colours[other]] += std::pow(touching / (QLineF(centre, centres[other]).length() + 1), 4);
        }
        for (size_t other = 0; other < index && index < communityColourCount; ++other)
            cost[colours[other]] = HUGE_VAL;
        colours[index] = int(std::ranges::min_element(cost) - cost.begin());
    }
    return colours;
}

} // namespace

Predecessors predecessorsIn(const Graph& earlier, const Graph& graph)
{
    std::unordered_map<uint64_t, NodeIndex> byKey;
    for (NodeIndex node = 0; node < earlier.nodes.size(); ++node)
        byKey[earlier.nodes[node].key] = node;
    Predecessors predecessors(graph.nodes.size());
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node)
        if (const auto found = byKey.find(graph.nodes[node].key); found != byKey.end())
            predecessors[node] = found->second;
    return predecessors;
}

Graph makeGraph(const Catalog& catalog, const Selection& selection, const NetworkOptions& options,
                const Progress& progress)
{
    progress.begin(Tr::tr("Linking authors"));
    Graph graph = linkAuthors(catalog, selection, options, progress);
    progress.begin(Tr::tr("Finding communities"));
    findCommunities(graph, progress);
    nameCommunities(graph, progress);
    return graph;
}

NetworkMap makeMap(std::shared_ptr<const Graph> graph, double aspect, const NetworkMap& previous,
                   const Progress& progress)
{
    progress.begin(Tr::tr("Laying out the map"));
    const Predecessors predecessors = predecessorsIn(*previous.graph, *graph);
    const size_t known = std::ranges::count_if(predecessors, [](auto node) { return node.has_value(); });
    const auto centre = graph->centre();
    const bool sameCentre =
        centre ? predecessors[*centre] == previous.graph->centre() : !previous.graph->centre();
    const bool continued =
        sameCentre && 5 * known > 2 * graph->nodes.size() && 5 * known > previous.places.size();
    NetworkMap map{.graph = std::move(graph), .aspect = aspect};
    FormerPlaces former(predecessors.size());
    FormerPlaces pins(predecessors.size());
    for (size_t node = 0; node < predecessors.size(); ++node) {
        if (!predecessors[node])
            continue;
        const Place& place = previous.places[*predecessors[node]];
        const double growth = std::sqrt(double(predecessors.size()) / previous.places.size());
        const double stretch = std::sqrt(aspect / previous.aspect);
        if (continued)
            former[node] = growth * QPointF(place.at.x() * stretch, place.at.y() / stretch);
        if (place.pinned)
            pins[node] = place.at;
    }
    map.places = layOut(*map.graph, aspect, former, pins, progress);
    map.colours = colourCommunities(map, previous, continued ? predecessors : Predecessors());
    return map;
}

} // namespace carrel::network
