// Carrel's colours, light and dark. GUI thread, but for the functions of plain values.
#pragma once

#include "models/figures/colour.h"

#include <QPalette>

namespace carrel {

enum class Theme { System, Light, Dark };

Theme savedTheme();
/// Styles the whole application, and remembers the choice.
void applyTheme(Theme theme);
/// What `System` stands for from now on. `System` itself leaves that to the colours that Qt started with.
void setDesktopTheme(Theme theme);

/// `Window` is the chrome and `Base` the content; `Mid` is for rules, `PlaceholderText` for secondary text,
/// `Link` is the accent, and `Highlight` a tint of it under ordinary text.
QPalette themePalette(bool dark);
bool isDark(const QPalette& palette);

/// Colours that colour-blind readers can tell apart. They repeat after `seriesColourCount`.
constexpr int seriesColourCount = 12;
QColor seriesColour(int index, bool dark);

/// Under text that matches the query.
QColor matchColour(const QPalette& palette);
QColor warningColour(const QPalette& palette);

} // namespace carrel
