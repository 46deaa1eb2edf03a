// A map in the formats of other programs. Any thread.
#pragma once

#include "models/maps/scene.h"

#include <QIODevice>

namespace carrel::network {

void writeGraphMl(QIODevice& device, const Scene& scene);
void writeGexf(QIODevice& device, const Scene& scene);
void writeVosMap(QIODevice& device, const Scene& scene);
void writeVosNetwork(QIODevice& device, const Scene& scene);

} // namespace carrel::network
