// The physics of the layout. Bodies repel each other like charges in a plane and are drawn to the origin,
// which alone would spread them evenly over an ellipse; springs and the pull of their group give them
// structure. The result does not depend on the number of cores. Any thread.
#pragma once

#include "models/base/progress.h"

#include <span>
#include <vector>

namespace carrel::network {

struct Body {
    float x = 0;
    float y = 0;
    float charge = 1; ///< the square of the radius of the room that it claims
    float radius = 0; ///< no other body comes within it
    float weight = 1; ///< lighter bodies float to the rim
    float hold = 0;   ///< how strongly it is drawn back to where it started
    bool fixed = false;
    uint32_t group = 0; ///< below the number of bodies
};

struct Spring {
    uint32_t a = 0;
    uint32_t b = 0;
    float stiffness = 0;
};

struct Schedule {
    int steps = 0;
    float aspect = 1;   ///< of the ellipse
    float cohesion = 0; ///< the pull to the middle of a group, where that to the origin is 1
    /// A spring pulls hardest at this length, and then less and less. It shrinks from first to last, so
    /// that the overall shape forms first, and then each body joins its closest neighbours.
    float firstReach = 1;
    float lastReach = 1;
};

void settle(std::span<Body> bodies, std::span<const Spring> springs, const Schedule& schedule,
            const Progress& progress);

} // namespace carrel::network
