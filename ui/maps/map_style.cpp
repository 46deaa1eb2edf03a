#include "ui/maps/map_style.h"

#include "ui/kit/theme.h"

#include <QFontInfo>

namespace carrel::network {

MapStyle mapStyle(const QPalette& palette, const QFont& font, Colouring colouring)
{
    MapStyle style{.background = palette.color(QPalette::Base),
                   .text = palette.color(QPalette::Active, QPalette::Text),
                   .font = font,
                   .textSize = std::max(13.0, double(QFontInfo(font).pixelSize())),
                   .colouring = colouring};
    for (int index = 0; index < communityColourCount; ++index)
        style.colours[index] = seriesColour(index, isDark(palette));
    return style;
}

} // namespace carrel::network
