#include "models/maps/scene.h"

#include <algorithm>
#include <cmath>

namespace carrel::network {

static QColor neutralColour(const MapStyle& style)
{
    return blend(style.background, style.text, 0.36);
}

double Viewport::nodeScale() const
{
    constexpr double trueUpTo = 5;
    return scale <= trueUpTo ? scale : trueUpTo * std::pow(scale / trueUpTo, 0.55);
}

Viewport fitted(const NetworkMap& map, const QRectF& area, std::span<const NodeIndex> nodes)
{
    QRectF bounds;
    const auto include = [&](const Place& place) {
        const QPointF reach(place.radius + 1, place.radius + 1);
        bounds |= QRectF(place.at - reach, place.at + reach);
    };
    if (nodes.empty())
        std::ranges::for_each(map.places, include);
    for (const NodeIndex node : nodes)
        include(map.places[node]);
    if (bounds.isEmpty())
        return {area};
    const double scale =
        std::min((area.width() - 28) / bounds.width(), (area.height() - 36) / bounds.height());
    return {area, bounds.center(), std::clamp(scale, 0.01, 26.0)};
}

std::array<QPointF, 3> Scene::arcOf(const Link& link) const
{
    const QPointF from = centreOf(link.a);
    const QPointF to = centreOf(link.b);
    return {from, (from + to) / 2 + 0.12 * QPointF(to.y() - from.y(), from.x() - to.x()), to};
}

QColor Scene::colourOfCommunity(uint32_t community) const
{
    const int colour = map.colours[community];
    return colour == noColour || style.colouring == Colouring::Year ? neutralColour(style)
                                                                    : style.colours[colour];
}

std::vector<QColor> Scene::nodeColours() const
{
    const bool byYear = style.colouring == Colouring::Year;
    const YearRange years = byYear ? yearScale(*map.graph) : YearRange();
    std::vector<QColor> colours;
    colours.reserve(map.places.size());
    for (const Node& node : map.graph->nodes)
        colours.push_back(byYear && node.meanYear > 0
                              ? yearColour((node.meanYear - years.first) / (years.last - years.first), style)
                              : colourOfCommunity(node.community));
    return colours;
}

YearRange yearScale(const Graph& graph)
{
    std::vector<double> years;
    for (const Node& node : graph.nodes)
        if (node.meanYear > 0)
            years.push_back(node.meanYear);
    if (years.empty())
        return {};
    std::ranges::sort(years);
    const size_t extreme = years.size() / 30;
    const int last = int(std::ceil(years[years.size() - 1 - extreme]));
    return {std::min(int(years[extreme]), last - 1), last};
}

QColor yearColour(double position, const MapStyle& style)
{
    // Samples of viridis (CC0). On a dark ground its darkest end would vanish.
    static const auto stops = std::to_array<QColor>({0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725});
    const double first = style.dark() ? 0.9 : 0.3;
    const double place = first + std::clamp(position, 0.0, 1.0) * (3.95 - first);
    return blend(stops[size_t(place)], stops[size_t(place) + 1], place - std::floor(place));
}

} // namespace carrel::network
