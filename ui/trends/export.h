// Writes a trend as a figure, or as numbers. GUI thread only.
#pragma once

#include "models/trends/trend.h"

#include <QSize>

namespace carrel {

/// Seven inches wide, as the text of a two-column paper is, and high enough for the rows of terms.
QSize defaultSizeOf(const Trend& trend);
/// Throws UsageError unless `path` ends in `.pdf`, `.svg`, `.png` or `.csv`.
void checkTrendFileName(const QString& path);
/// Writes a figure, on white, or the numbers. Throws Error, also for the figure of an empty trend.
void exportTrend(const Trend& trend, const QString& path, QSize size = {});

} // namespace carrel
