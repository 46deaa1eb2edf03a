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

/// Seven inches wide, as the text of a two-column paper is, and high enough for the rows of terms.
QSize defaultSizeOf(const Trend& trend);

/// Throws UsageError unless `path` ends in `.pdf`, `.svg`, `.png` or `.csv`.
void checkTrendFileName(const QString& path);
/// Writes a figure, on white, or the numbers. Throws Error, also for the figure of an empty trend.
void exportTrend(const Trend& trend, const QString& path, QSize size = {});

} // namespace carrel
