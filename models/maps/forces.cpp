#include "models/maps/forces.h"

#include "models/maps/repulsion.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace carrel::network {
namespace {

/// The pull of a body's springs, and how quickly that changes as the body moves.
struct Tension {
    float x = 0;
    float y = 0;
    float stiffness = 0;
};

std::vector<Tension> tensionsOf(std::span<const Body> bodies, std::span<const Spring> springs, float reach)
{
    std::vector<Tension> tensions(bodies.size());
    const float reachSquared = reach * reach;
    for (const Spring& spring : springs) {
        const float dx = bodies[spring.b].x - bodies[spring.a].x;
        const float dy = bodies[spring.b].y - bodies[spring.a].y;
        const float stiffness = spring.stiffness * reachSquared / (reachSquared + dx * dx + dy * dy);
        Tension& a = tensions[spring.a];
        a = {a.x + dx * stiffness, a.y + dy * stiffness, a.stiffness + stiffness};
        Tension& b = tensions[spring.b];
        b = {b.x - dx * stiffness, b.y - dy * stiffness, b.stiffness + stiffness};
    }
    return tensions;
}

std::vector<Body> groupCentres(std::span<const Body> bodies)
{
    std::vector<Body> centres(std::ranges::max(bodies, {}, &Body::group).group + 1, {.charge = 0});
    for (const Body& body : bodies) {
        Body& centre = centres[body.group];
        centre.charge += body.charge;
        centre.x += (body.x - centre.x) * body.charge / centre.charge;
        centre.y += (body.y - centre.y) * body.charge / centre.charge;
    }
    return centres;
}

/// Moves overlapping bodies apart, with no other force at work.
void separate(std::span<Body> bodies, Repulsion& repulsion, const Progress& progress)
{
    bool overlapping = true;
    for (int step = 0; step < 60 && overlapping; ++step) {
        progress.check();
        repulsion.update();
        overlapping = false;
        for (size_t index = 0; index < bodies.size(); ++index) {
            Body& body = bodies[index];
            const Push push = repulsion.contact[index];
            if (body.fixed)
                continue;
            body.x += push.x * 1.3F;
            body.y += push.y * 1.3F;
            overlapping |= std::abs(push.x) + std::abs(push.y) > 0.05F * body.radius;
        }
    }
}

} // namespace

void settle(std::span<Body> bodies, std::span<const Spring> springs, const Schedule& schedule,
            const Progress& progress)
{
    if (bodies.empty())
        return;
    const std::vector<Body> start(bodies.begin(), bodies.end());
    std::vector<Push> velocities(bodies.size());
    std::minstd_rand random;
    Repulsion repulsion(bodies);
    const Push gravity{2 / (1 + schedule.aspect), 2 * schedule.aspect / (1 + schedule.aspect)};
    for (int step = 0; step < schedule.steps; ++step) {
        progress.check();
        if (step % 4 == 3)
            repulsion.regroup();
        repulsion.update();
        const float time = float(step) / schedule.steps;
        const float reach = schedule.firstReach *
                            std::pow(schedule.lastReach / schedule.firstReach, std::min(1.F, 1.4F * time));
        const std::vector<Tension> tensions = tensionsOf(bodies, springs, reach);
        const std::vector<Body> centres = groupCentres(bodies);
        // Bodies pass through each other at first. At the end the forces fade, and only contact is left.
        const float solidity = std::clamp(4 * time - 2, 0.F, 1.F);
        const float heat = std::min(1.F, 4 * (1 - time));
        const float momentum = 0.8F * heat;
        for (size_t index = 0; index < bodies.size(); ++index) {
            Body& body = bodies[index];
            if (body.fixed)
                continue;
            const float inertia = 4 + schedule.cohesion + body.hold + tensions[index].stiffness / body.charge;
            const auto move = [&](float Body::* place, float Push::* axis, float tension) {
                const float force = repulsion.field[index].*axis - gravity.*axis * body.weight * body.*place +
                                    schedule.cohesion * (centres[body.group].*place - body.*place) +
                                    body.hold * (start[index].*place - body.*place) + tension / body.charge;
                float& velocity = velocities[index].*axis;
                velocity = momentum * velocity + heat * force / inertia;
                // Two bodies with the same springs would else meet in one point, and never part.
                const float tremor = 0.01F * (float(random() % 256) / 128 - 1);
                body.*place += velocity + solidity * repulsion.contact[index].*axis + tremor;
            };
            move(&Body::x, &Push::x, tensions[index].x);
            move(&Body::y, &Push::y, tensions[index].y);
        }
    }
    separate(bodies, repulsion, progress);
}

} // namespace carrel::network
