// Draws a trend, the same on the screen and in a file. GUI thread only.
#pragma once

#include "models/trends/trend.h"

#include <QPalette>
#include <QSize>

class QCustomPlot;

namespace carrel {

/// Replaces what `plot` shows with a picture that is laid out for `size`. Years are the x coordinates;
/// term `n` is at y = `n`. Item `n` of the legend is series `n`.
void drawTrend(QCustomPlot& plot, const Trend& trend, QSize size, const QPalette& palette, const QFont& font);

QColor colourOf(const Trend& trend, size_t series, const QPalette& palette);

} // namespace carrel
