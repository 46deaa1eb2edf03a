#include "models/maps/export.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/figures/figure.h"
#include "models/maps/graph_files.h"
#include "models/maps/legend.h"
#include "models/maps/painter.h"

#include <QFileInfo>
#include <QPainter>

#include <cmath>

namespace carrel::network {
namespace {

/// The whole map with its legend and caption.
void writePicture(Scene scene, const QString& query, const QString& path, int width)
{
    const Graph& graph = *scene.map.graph;
    QStringList caption{graph.options.centre
                            ? Tr::tr("Around %1").arg(qt(graph.catalog.name(*graph.options.centre)))
                            : Tr::tr("Co-authors")};
    caption << query.simplified();
    if (graph.options.years.last)
        caption << periodText(graph.options.years.first, graph.options.years.last);
    caption << summaryOf(graph);
    caption.removeAll(QString());

    scene.style.printed = true;
    scene.style.textSize = width > 0 ? 10 : 14;
    const double height = std::clamp(215 * std::pow(graph.nodes.size(), 0.25), 480.0, 1500.0);
    const QRectF body = width > 0 ? QRectF(0, 0, width, std::round(width / std::min(scene.map.aspect, 1.25)))
                                  : QRectF(0, 0, std::round(height * scene.map.aspect),
                                           std::round(height + 4 * scene.style.textSize));
    const QRectF foot(10, body.bottom(), body.width() - 20, 28);
    const QSize page(int(body.width()), int(foot.bottom()));
    const Arrangement parts = arrange(scene.map, scene.style, body);
    scene.viewport = fitted(scene.map, parts.map);
    writeFigure(path, page, caption.join(u" · "), [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, page), scene.style.background);
        paintMap(painter, scene);
        paintLegend(painter, scene, parts.legend);
        painter.setFont(mapFont(scene.style, 0.85));
        painter.setPen(blend(scene.style.background, scene.style.text, 0.65));
        painter.drawText(
            foot, Qt::AlignVCenter,
            QFontMetricsF(painter.font()).elidedText(caption.join(u" · "), Qt::ElideMiddle, foot.width()));
    });
}

} // namespace

std::vector<MapFormat> mapFormats()
{
    return {{"pdf", Tr::tr("PDF picture")},
            {"svg", Tr::tr("SVG picture")},
            {"png", Tr::tr("PNG picture")},
            {"graphml", "GraphML"},
            {"gexf", "GEXF"},
            {"txt", Tr::tr("VOSviewer map and network")}};
}

void checkMapFile(const QString& path)
{
    QStringList suffixes;
    for (const MapFormat& format : mapFormats())
        suffixes << u'.' + format.suffix;
    if (!suffixes.contains(u'.' + QFileInfo(path).suffix().toLower()))
        throw UsageError(Tr::tr("Cannot tell the format of %1. Its name must end in one of: %2")
                             .arg(path, suffixes.join(u' ')));
}

QStringList exportMap(const NetworkMap& map, const MapStyle& style, const QString& query, const QString& path,
                      const Progress& progress, int width)
{
    checkMapFile(path);
    progress.check();
    const Scene scene{map, style, {.scale = 10}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (isFigureFile(path)) {
        writePicture(scene, query, path, width);
    } else if (suffix == u"txt") {
        const QString links = path.chopped(4) + "-network.txt";
        writeFile(path, [&](QIODevice& nodes) {
            writeVosMap(nodes, scene);
            writeFile(links, [&](QIODevice& device) { writeVosNetwork(device, scene); });
        });
        return {path, links};
    } else {
        writeFile(path,
                  [&](QIODevice& device) { (suffix == u"gexf" ? writeGexf : writeGraphMl)(device, scene); });
    }
    return {path};
}

} // namespace carrel::network
