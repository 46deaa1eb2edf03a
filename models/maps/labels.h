// Chooses the names that a picture has room for, and where they go. Any thread.
#pragma once

#include "models/maps/scene.h"

namespace carrel::network {

struct Label {
    enum class Of { Author, Community };
    Of of = Of::Author;
    uint32_t index = 0; ///< of the node or the community
    QString text;
    QFont font;
    QRectF box;
};

/// No two overlap, none hides the node of another, and all lie within the viewport.
std::vector<Label> placeLabels(const Scene& scene);

/// The style's font, at a multiple of its size.
QFont mapFont(const MapStyle& style, double size, QFont::Weight weight = QFont::Normal);

} // namespace carrel::network
