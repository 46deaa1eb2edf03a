// Carrel's icons, which are sharp at any scale and follow the palette. GUI thread.
#pragma once

#include <QIcon>
#include <QPalette>

namespace carrel {

/// One of resources/icons/symbols.tsv.
QIcon icon(std::string_view name, QPalette::ColorRole role = QPalette::WindowText);
QIcon icon(std::string_view name, const QColor& colour);

} // namespace carrel
