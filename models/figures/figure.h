// Writes a drawing as a picture file. Needs a QGuiApplication, which may be offscreen. Any thread.
#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPaintDevice;

namespace carrel {

/// Whether the name ends in `.svg`, `.pdf` or `.png`, in any case.
bool isFigureFile(const QString& path);

/// Replaces `path` with what `paint` draws in a rectangle of `size`, at 96 units an inch. A PNG has
/// three pixels to the unit. Throws Error.
void writeFigure(const QString& path, QSize size, const QString& title,
                 const std::function<void(QPaintDevice&)>& paint);

} // namespace carrel
