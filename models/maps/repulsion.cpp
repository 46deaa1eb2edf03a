#include "models/maps/repulsion.h"

#include "models/base/parallel.h"

#include <array>
#include <cfloat>
#include <cmath>
#include <numeric>
#include <ranges>

namespace carrel::network {
namespace {

constexpr uint32_t leafSize = 16;

/// The bodies of one leaf, in arrays of a fixed length so that the compiler sums for several at once.
struct Lanes {
    using Lane = std::array<float, leafSize>;
    Lane x{}, y{}, charge{}, radius{}, fieldX{}, fieldY{}, contactX{}, contactY{};

    void repelFrom(float fromX, float fromY, float fromCharge)
    {
        const float softening = std::min(fromCharge, 1.F);
        for (uint32_t lane = 0; lane < leafSize; ++lane) {
            const float dx = x[lane] - fromX;
            const float dy = y[lane] - fromY;
            const float strength = fromCharge / (dx * dx + dy * dy + softening);
            fieldX[lane] += dx * strength;
            fieldY[lane] += dy * strength;
        }
    }

    /// Close to the depth of the overlap, with no root taken. The smaller body gives way more.
    void collideWith(const Body other)
    {
        for (uint32_t lane = 0; lane < leafSize; ++lane) {
            const float dx = x[lane] - other.x;
            const float dy = y[lane] - other.y;
            const float apart = dx * dx + dy * dy;
            const float touching = (radius[lane] + other.radius) * (radius[lane] + other.radius);
            const float overlap = (touching - apart + std::abs(touching - apart)) / 2;
            const float depth = overlap * other.charge / ((touching + apart) * (charge[lane] + other.charge));
            contactX[lane] += dx * depth;
            contactY[lane] += dy * depth;
        }
    }
};

} // namespace

Repulsion::Repulsion(std::span<const Body> bodies)
    : field(bodies.size()), contact(bodies.size()), m_bodies(bodies), m_order(bodies.size())
{
    std::iota(m_order.begin(), m_order.end(), 0);
    regroup();
}

void Repulsion::measure(Cell& cell) const
{
    Cell sum{cell.begin, cell.end, cell.children, FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    const auto add = [&](const Cell& part) {
        sum.left = std::min(sum.left, part.left);
        sum.top = std::min(sum.top, part.top);
        sum.right = std::max(sum.right, part.right);
        sum.bottom = std::max(sum.bottom, part.bottom);
        sum.x += part.x * part.charge;
        sum.y += part.y * part.charge;
        sum.charge += part.charge;
    };
    if (cell.children) {
        add(m_cells[cell.children]);
        add(m_cells[cell.children + 1]);
    } else {
        for (uint32_t index = cell.begin; index < cell.end; ++index) {
            const Body& body = m_bodies[m_order[index]];
            add({0, 0, 0, body.x - body.radius, body.y - body.radius, body.x + body.radius,
                 body.y + body.radius, body.x, body.y, body.charge});
        }
    }
    sum.x /= sum.charge;
    sum.y /= sum.charge;
    cell = sum;
}

void Repulsion::regroup()
{
    m_cells = {{0, uint32_t(m_order.size())}};
    for (size_t index = 0; index < m_cells.size(); ++index) {
        Cell cell = m_cells[index];
        const uint32_t leaves = (cell.end - cell.begin + leafSize - 1) / leafSize;
        if (leaves <= 1)
            continue;
        measure(cell);
        const auto axis = cell.right - cell.left > cell.bottom - cell.top ? &Body::x : &Body::y;
        const uint32_t middle = cell.begin + leaves / 2 * leafSize;
        std::nth_element(m_order.begin() + cell.begin, m_order.begin() + middle, m_order.begin() + cell.end,
                         [&](uint32_t a, uint32_t b) { return m_bodies[a].*axis < m_bodies[b].*axis; });
        m_cells[index].children = uint32_t(m_cells.size());
        m_cells.push_back({cell.begin, middle});
        m_cells.push_back({middle, cell.end});
    }
}

void Repulsion::updateLeaf(const Cell& leaf)
{
    Lanes lanes;
    const std::span members(m_order.data() + leaf.begin, leaf.end - leaf.begin);
    for (size_t lane = 0; lane < members.size(); ++lane) {
        const Body& body = m_bodies[members[lane]];
        lanes.x[lane] = body.x;
        lanes.y[lane] = body.y;
        lanes.charge[lane] = body.charge;
        lanes.radius[lane] = body.radius;
    }
    std::array<uint32_t, 64> open{0};
    for (size_t count = 1; count > 0;) {
        const Cell& cell = m_cells[open[--count]];
        const bool touches = cell.left < leaf.right && leaf.left < cell.right && cell.top < leaf.bottom &&
                             leaf.top < cell.bottom;
        const float dx = std::max(std::max(leaf.left - cell.x, cell.x - leaf.right), 0.F);
        const float dy = std::max(std::max(leaf.top - cell.y, cell.y - leaf.bottom), 0.F);
        const float size = std::max(cell.right - cell.left, cell.bottom - cell.top);
        if (!touches && size * size < 1.6F * (dx * dx + dy * dy)) {
            lanes.repelFrom(cell.x, cell.y, cell.charge);
        } else if (cell.children) {
            open[count++] = cell.children;
            open[count++] = cell.children + 1;
        } else {
            for (uint32_t index = cell.begin; index < cell.end; ++index) {
                const Body& body = m_bodies[m_order[index]];
                lanes.repelFrom(body.x, body.y, body.charge);
                if (touches)
                    lanes.collideWith(body);
            }
        }
    }
    for (size_t lane = 0; lane < members.size(); ++lane) {
        field[members[lane]] = {lanes.fieldX[lane], lanes.fieldY[lane]};
        contact[members[lane]] = {lanes.contactX[lane], lanes.contactY[lane]};
    }
}

void Repulsion::update()
{
    for (size_t index = m_cells.size(); index-- > 0;)
        measure(m_cells[index]);
    parallelRanges(m_cells.size(), 128, [&](size_t begin, size_t end, unsigned) {
        for (size_t index = begin; index < end; ++index)
            if (!m_cells[index].children)
                updateLeaf(m_cells[index]);
    });
}

} // namespace carrel::network
