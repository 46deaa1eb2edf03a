// Draws a map, the same way for the window and for files. Any thread.
#pragma once

#include "models/maps/labels.h"

class QPainter;

namespace carrel::network {

/// A picture has at most so many links: the strongest of those in view.
constexpr size_t maxDrawnLinks = 12'000;

/// What a picture shows, so that a click can be answered.
struct Painted {
    std::vector<uint32_t> links; ///< the strongest first
    std::vector<Label> labels;
};

/// Fills the viewport's area.
Painted paintMap(QPainter& painter, const Scene& scene);

struct Hit {
    enum class On { Nothing, Author, Community, Link };
    On on = On::Nothing;
    uint32_t index = 0;
    bool operator==(const Hit&) const = default;
};
Hit hitAt(const Scene& scene, const Painted& painted, QPointF point);

} // namespace carrel::network
