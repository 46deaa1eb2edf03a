#include "ui/kit/theme.h"

#include "ui/kit/flat_style.h"

#include <QApplication>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

namespace carrel {

static Theme desktopTheme = Theme::System;

Theme savedTheme()
{
    return Theme(std::clamp(QSettings().value("theme").toInt(), 0, int(Theme::Dark)));
}

void applyTheme(Theme theme)
{
    // Asked before Carrel sets a palette of its own.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    if (theme != savedTheme())
        QSettings().setValue("theme", int(theme));
    if (theme == Theme::System)
        theme = desktopTheme;
    const QPalette palette = themePalette(theme == Theme::System ? systemIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void setDesktopTheme(Theme theme)
{
    if (theme == desktopTheme)
        return;
    desktopTheme = theme;
    applyTheme(savedTheme());
}

QPalette themePalette(bool dark)
{
    struct Entry {
        QPalette::ColorRole role;
        QRgb light;
        QRgb dark;
    };
    static constexpr auto entries = std::to_array<Entry>({
        {QPalette::Window, 0xf5f5f3, 0x22252a},        {QPalette::Base, 0xffffff, 0x191b1f},
        {QPalette::AlternateBase, 0xf8f8f7, 0x1e2025}, {QPalette::Button, 0xffffff, 0x2e3239},
        {QPalette::ToolTipBase, 0xffffff, 0x2e3239},   {QPalette::WindowText, 0x1f2328, 0xe4e6ea},
        {QPalette::Text, 0x1f2328, 0xe4e6ea},          {QPalette::ButtonText, 0x1f2328, 0xe4e6ea},
        {QPalette::ToolTipText, 0x1f2328, 0xe4e6ea},   {QPalette::HighlightedText, 0x10233d, 0xffffff},
        {QPalette::BrightText, 0xffffff, 0x10141a},    {QPalette::PlaceholderText, 0x656c76, 0x9ba2ad},
        {QPalette::Highlight, 0xd5e5f8, 0x29456a},     {QPalette::Link, 0x1c62b5, 0x7db4f5},
        {QPalette::LinkVisited, 0x1c62b5, 0x7db4f5},   {QPalette::Light, 0xffffff, 0x3a3f47},
        {QPalette::Midlight, 0xebebe8, 0x2b2f35},      {QPalette::Mid, 0xdcdcd8, 0x383c44},
        {QPalette::Dark, 0xbfc0bc, 0x525862},          {QPalette::Shadow, 0x8d8f8c, 0x0d0e10},
    });
    QPalette palette;
    for (const Entry& entry : entries)
        palette.setColor(entry.role, dark ? entry.dark : entry.light);
    const QColor faded = blend(palette.color(QPalette::Window), palette.color(QPalette::Text), 0.4);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, faded);
    return palette;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor seriesColour(int index, bool dark)
{
    // Okabe and Ito's colours, then some of Paul Tol's; lighter on a dark ground.
    static constexpr std::array<QRgb, seriesColourCount> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                                                 0xd55e00, 0x56b4e9, 0x332288, 0x999933,
                                                                 0x882255, 0x44aa99, 0x8c613c, 0xaa4499};
    static constexpr std::array<QRgb, seriesColourCount> onDark{0x3d9be0, 0xf0b030, 0x2fbf94, 0xdd92bd,
                                                                0xf07830, 0x9ad6f7, 0x9083e8, 0xc9c95a,
                                                                0xd45a8c, 0x86d9c8, 0xc29a72, 0xd677c6};
    return (dark ? onDark : onLight)[size_t(index) % seriesColourCount];
}

QColor matchColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(240, 190, 60, 75) : QColor(255, 212, 60, 115);
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? 0xf2a86b : 0xa84a08;
}

} // namespace carrel
