// A map's colours and font in Carrel's themes.
#pragma once

#include "models/maps/scene.h"

#include <QPalette>

namespace carrel::network {

MapStyle mapStyle(const QPalette& palette, const QFont& font, Colouring colouring);

} // namespace carrel::network
