#include "models/maps/layout.h"

#include "models/maps/forces.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace carrel::network {
namespace {

/// A node's area follows its publications, within bounds that keep every node visible and none huge.
std::vector<Place> sizedPlaces(const Graph& graph)
{
    double mean = 0;
    for (const Node& node : graph.nodes)
        mean += double(node.papers.size()) / graph.nodes.size();
    std::vector<Place> places;
    places.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes)
        places.push_back({.radius = std::clamp(std::sqrt(node.papers.size() / mean), 0.5, 4.0)});
    return places;
}

/// Communities with no link to another are lighter, the more so the smaller, and gather at the rim.
std::vector<Body> bodiesFor(const Graph& graph, const std::vector<Place>& places)
{
    std::vector<bool> linked(graph.communities.size());
    for (const Link& link : graph.links)
        if (const auto a = graph.nodes[link.a].community, b = graph.nodes[link.b].community; a != b)
            linked[a] = linked[b] = true;
    std::vector<Body> bodies;
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node) {
        const uint32_t community = graph.nodes[node].community;
        const float share =
            float(graph.communities[community].members.size()) / graph.communities[0].members.size();
        const auto radius = float(places[node].radius);
        const float room = 1.3F * radius + 1.6F;
        bodies.push_back({.charge = room * room,
                          .radius = radius + 0.4F,
                          .weight = linked[community] ? 1 : 1 - 0.05F * (1 - std::sqrt(share)),
                          .group = community});
    }
    return bodies;
}

/// Scales the springs so that each body is pulled about equally for its size, however many it has.
void balance(std::vector<Spring>& springs, std::span<const Body> bodies, float pull)
{
    std::vector<float> sums(bodies.size());
    for (const Spring& spring : springs) {
        sums[spring.a] += spring.stiffness;
        sums[spring.b] += spring.stiffness;
    }
    for (Spring& spring : springs)
        spring.stiffness *= pull * std::sqrt(bodies[spring.a].charge * bodies[spring.b].charge /
                                             (sums[spring.a] * sums[spring.b]));
}

/// From 0 for a map that is read name by name to 1 for one that is read by its texture.
float largeness(const Graph& graph)
{
    return std::clamp(std::log10(float(graph.nodes.size() + 1) / 300) / 1.5F, 0.F, 1.F);
}

/// One for each link that is among the strongest of either end.
std::vector<Spring> springsFor(const Graph& graph, std::span<const Body> bodies)
{
    constexpr int springsPerNode = 32;
    std::vector<int> counts(bodies.size());
    std::vector<Spring> springs;
    for (const Link& link : graph.links)
        if (std::min(counts[link.a]++, counts[link.b]++) < springsPerNode)
            springs.push_back({link.a, link.b, float(std::sqrt(link.weight))});
    balance(springs, bodies, std::lerp(6.F, 16.F, largeness(graph)));
    const float between = std::lerp(0.22F, 0.12F, largeness(graph));
    for (Spring& spring : springs)
        if (bodies[spring.a].group != bodies[spring.b].group)
            spring.stiffness *= between;
    std::ranges::sort(springs, {}, [](const Spring& spring) { return std::pair(spring.a, spring.b); });
    return springs;
}

float radiusOfAll(std::span<const Body> bodies)
{
    double charge = 0;
    for (const Body& body : bodies)
        charge += body.charge;
    return float(std::sqrt(charge));
}

/// A point of the unit disc that depends on `key` alone.
QPointF scattered(uint64_t key)
{
    const double angle = 2 * std::numbers::pi * double(key & 0xffffff) / 0x1000000;
    return std::sqrt(double(key >> 40) / 0x1000000) * QPointF(std::cos(angle), std::sin(angle));
}

void moveTo(Body& body, QPointF point)
{
    body.x = float(point.x());
    body.y = float(point.y());
}

QPointF placeOf(const Body& body)
{
    return {body.x, body.y};
}

/// Each community as one body, somewhere.
std::vector<Body> wholesFor(const Graph& graph, std::span<const Body> bodies)
{
    std::vector<Body> wholes(graph.communities.size(), {.charge = 0});
    for (const Body& body : bodies) {
        wholes[body.group].charge += body.charge;
        wholes[body.group].weight = body.weight * body.weight;
    }
    const float extent = radiusOfAll(bodies);
    for (size_t index = 0; index < wholes.size(); ++index) {
        wholes[index].radius = 0.85F * std::sqrt(wholes[index].charge);
        moveTo(wholes[index], extent * scattered(graph.nodes[graph.communities[index].members[0]].key));
    }
    return wholes;
}

std::vector<Spring> springsBetween(std::span<const Body> wholes, std::span<const Body> bodies,
                                   std::span<const Spring> springs)
{
    std::map<std::pair<uint32_t, uint32_t>, float> ties;
    for (const Spring& spring : springs)
        if (bodies[spring.a].group != bodies[spring.b].group)
            ties[std::minmax(bodies[spring.a].group, bodies[spring.b].group)] += spring.stiffness;
    std::vector<Spring> between;
    between.reserve(ties.size());
    for (const auto& [ends, stiffness] : ties)
        between.push_back({ends.first, ends.second, stiffness});
    balance(between, wholes, 4);
    return between;
}

/// Where the members of a community were, by the median, so that a few from afar do not move it.
std::optional<QPointF> formerMiddle(const Community& community, const FormerPlaces& former)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (const NodeIndex node : community.members) {
        if (former[node]) {
            xs.push_back(former[node]->x());
            ys.push_back(former[node]->y());
        }
    }
    if (xs.empty())
        return {};
    std::ranges::sort(xs);
    std::ranges::sort(ys);
    return QPointF(xs[xs.size() / 2], ys[ys.size() / 2]);
}

/// Lays out the communities as wholes, and spreads the members over each: as they were, or else at random.
void placeRoughly(const Graph& graph, std::span<Body> bodies, std::span<const Spring> springs,
                  const FormerPlaces& former, float aspect, const Progress& progress)
{
    std::vector<Body> wholes = wholesFor(graph, bodies);
    std::vector<QPointF> middles(wholes.size());
    for (size_t index = 0; index < wholes.size(); ++index) {
        if (const auto middle = formerMiddle(graph.communities[index], former)) {
            moveTo(wholes[index], middles[index] = *middle);
            wholes[index].hold = 6;
        }
    }
    if (const auto centre = graph.centre()) {
        moveTo(wholes[bodies[*centre].group], {});
        wholes[bodies[*centre].group].fixed = true;
    }
    const float extent = radiusOfAll(bodies);
    settle(wholes, springsBetween(wholes, bodies, springs),
           {.steps = wholes.size() < 1000 ? 400 : 100,
            .aspect = aspect,
            .firstReach = 4 * extent,
            .lastReach = extent / 3},
           progress);

    for (NodeIndex node = 0; node < bodies.size(); ++node) {
        const Body& whole = wholes[bodies[node].group];
        const QPointF offset = former[node] ? *former[node] - middles[bodies[node].group]
                                            : whole.radius * scattered(graph.nodes[node].key);
        const double reach = std::max(1.0, std::hypot(offset.x(), offset.y()) / whole.radius);
        moveTo(bodies[node], placeOf(whole) + offset / reach);
        bodies[node].hold = former[node] && reach < 1.3 ? 0.5F : 0;
    }
}

} // namespace

std::vector<Place> layOut(const Graph& graph, double aspect, const FormerPlaces& former,
                          const FormerPlaces& pins, const Progress& progress)
{
    if (graph.nodes.empty())
        return {};
    const bool continued = std::ranges::any_of(former, [](const auto& place) { return place.has_value(); });
    std::vector<Place> places = sizedPlaces(graph);
    std::vector<Body> bodies = bodiesFor(graph, places);
    const std::vector<Spring> springs = springsFor(graph, bodies);
    const float reach = std::lerp(5.F, 9.F, largeness(graph));
    const Schedule schedule{.steps = int(std::lerp(400.F, 110.F, largeness(graph))),
                            .aspect = float(aspect),
                            .cohesion = std::lerp(0.4F, 0.6F, largeness(graph)),
                            .firstReach = continued ? reach : 40,
                            .lastReach = reach};
    placeRoughly(graph, bodies, springs, former, schedule.aspect, progress);
    const std::optional<NodeIndex> centre = graph.centre();
    for (NodeIndex node = 0; node < bodies.size(); ++node) {
        places[node].pinned = pins[node].has_value();
        bodies[node].fixed = pins[node] || node == centre;
        if (bodies[node].fixed)
            moveTo(bodies[node], pins[node].value_or(QPointF()));
    }
    settle(bodies, springs, schedule, progress);
    for (NodeIndex node = 0; node < bodies.size(); ++node)
        places[node].at = placeOf(bodies[node]);
    return places;
}

} // namespace carrel::network
