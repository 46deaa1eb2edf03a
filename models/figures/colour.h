// Colours made from other colours. Any thread.
#pragma once

#include <QColor>

namespace carrel {

/// `share` of the way from `from` to `to`.
QColor blend(const QColor& from, const QColor& to, double share);
QColor translucent(QColor colour, double opacity);

} // namespace carrel
