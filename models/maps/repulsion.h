// What all bodies do to each other, summed over a k-d tree in the manner of Barnes and Hut. Any thread.
#pragma once

#include "models/maps/forces.h"

namespace carrel::network {

struct Push {
    float x = 0;
    float y = 0;
};

class Repulsion {
public:
    explicit Repulsion(std::span<const Body> bodies);

    /// Sorts the bodies into the tree anew, which keeps it quick as they move.
    void regroup();
    /// For the bodies' present places.
    void update();

    std::vector<Push> field;   ///< of the charges, at each body
    std::vector<Push> contact; ///< the move that would free each body of those that it overlaps

private:
    struct Cell {
        uint32_t begin = 0; ///< in `m_order`
        uint32_t end = 0;
        uint32_t children = 0; ///< the first of two, or 0 for a leaf
        float left = 0, top = 0, right = 0, bottom = 0;
        float x = 0, y = 0, charge = 0;
    };

    void measure(Cell& cell) const;
    void updateLeaf(const Cell& leaf);

    std::span<const Body> m_bodies;
    std::vector<uint32_t> m_order;
    std::vector<Cell> m_cells; ///< parents before children
};

} // namespace carrel::network
