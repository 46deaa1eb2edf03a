#include "models/network/export.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/figure/figure.h"
#include "models/network/legend.h"
#include "models/network/painter.h"

#include <QFileInfo>
#include <QLocale>
#include <QPainter>
#include <QXmlStreamWriter>

#include <cmath>

namespace carrel::network {
namespace {

QString decimal(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

/// Without the characters that XML cannot hold, or that would part cells and lines.
QString printable(QString text)
{
    for (QChar& character : text)
        if (character.unicode() < 0x20 || character.unicode() >= 0xfffe)
            character = u' ';
    return text;
}

struct Attribute {
    const char* name;
    const char* type;
    QString (*value)(const Graph&, const Node&); ///< empty for none
};

constexpr auto nodeAttributes = std::to_array<Attribute>({
    {"publications", "long", [](const Graph&, const Node& node) { return decimal(node.papers.size()); }},
    {"degree", "long", [](const Graph&, const Node& node) { return decimal(node.degree); }},
    {"strength", "double", [](const Graph&, const Node& node) { return decimal(node.strength); }},
    {"mean_year", "double",
     [](const Graph&, const Node& node) { return node.meanYear > 0 ? decimal(node.meanYear) : QString(); }},
    {"community", "long", [](const Graph&, const Node& node) { return decimal(node.community + 1); }},
    {"community_name", "string",
     [](const Graph& graph, const Node& node) { return printable(graph.communities[node.community].name); }},
});

class Xml : public QXmlStreamWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    explicit Xml(QIODevice& device) : QXmlStreamWriter(&device)
    {
        setAutoFormatting(true);
        setAutoFormattingIndent(1);
        writeStartDocument();
    }

    void open(const char* name, Attributes attributes = {})
    {
        writeStartElement(QLatin1String(name));
        for (const auto& [key, value] : attributes)
            writeAttribute(QLatin1String(key), value);
    }

    void element(const char* name, Attributes attributes, const QString& text = {})
    {
        open(name, attributes);
        if (!text.isEmpty())
            writeCharacters(text);
        writeEndElement();
    }
};

void writeGraphMl(QIODevice& device, const Scene& scene)
{
    const Graph& graph = *scene.map.graph;
    Xml xml(device);
    xml.open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    const auto declare = [&](const char* owner, const char* name, const char* type) {
        xml.element("key", {{"id", name}, {"for", owner}, {"attr.name", name}, {"attr.type", type}});
    };
    const auto data = [&](const char* name, const QString& value) {
        if (!value.isEmpty())
            xml.element("data", {{"key", name}}, value);
    };
    declare("node", "label", "string");
    for (const Attribute& attribute : nodeAttributes)
        declare("node", attribute.name, attribute.type);
    declare("node", "x", "double");
    declare("node", "y", "double");
    declare("edge", "weight", "double");
    declare("edge", "papers", "long");
    xml.open("graph", {{"id", "coauthors"}, {"edgedefault", "undirected"}});
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node) {
        xml.open("node", {{"id", decimal(node + 1)}});
        data("label", printable(graph.nodes[node].name));
        for (const Attribute& attribute : nodeAttributes)
            data(attribute.name, attribute.value(graph, graph.nodes[node]));
        data("x", decimal(scene.centreOf(node).x()));
        data("y", decimal(-scene.centreOf(node).y()));
        xml.writeEndElement();
    }
    for (const Link& link : graph.links) {
        xml.open("edge", {{"source", decimal(link.a + 1)}, {"target", decimal(link.b + 1)}});
        data("weight", decimal(link.weight));
        data("papers", decimal(link.papers));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
}

void writeGexf(QIODevice& device, const Scene& scene)
{
    const Graph& graph = *scene.map.graph;
    Xml xml(device);
    xml.open("gexf", {{"xmlns", "http://www.gexf.net/1.2draft"},
                      {"xmlns:viz", "http://www.gexf.net/1.2draft/viz"},
                      {"version", "1.2"}});
    xml.open("graph", {{"mode", "static"}, {"defaultedgetype", "undirected"}});
    xml.open("attributes", {{"class", "node"}});
    for (const Attribute& attribute : nodeAttributes)
        xml.element("attribute",
                    {{"id", attribute.name}, {"title", attribute.name}, {"type", attribute.type}});
    xml.writeEndElement();
    xml.open("nodes");
    const std::vector<QColor> colours = scene.nodeColours();
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node) {
        xml.open("node", {{"id", decimal(node + 1)}, {"label", printable(graph.nodes[node].name)}});
        xml.open("attvalues");
        for (const Attribute& attribute : nodeAttributes)
            if (const QString value = attribute.value(graph, graph.nodes[node]); !value.isEmpty())
                xml.element("attvalue", {{"for", attribute.name}, {"value", value}});
        xml.writeEndElement();
        const QColor& colour = colours[node];
        const QPointF at = scene.centreOf(node);
        xml.element(
            "viz:color",
            {{"r", decimal(colour.red())}, {"g", decimal(colour.green())}, {"b", decimal(colour.blue())}});
        xml.element("viz:position", {{"x", decimal(at.x())}, {"y", decimal(-at.y())}, {"z", "0"}});
        xml.element("viz:size", {{"value", decimal(scene.map.places[node].radius * scene.viewport.scale)}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.open("edges");
    size_t id = 0;
    for (const Link& link : graph.links)
        xml.element("edge", {{"id", decimal(++id)},
                             {"source", decimal(link.a + 1)},
                             {"target", decimal(link.b + 1)},
                             {"weight", decimal(link.weight)}});
    xml.writeEndDocument();
}

void writeRow(QIODevice& device, const QStringList& cells)
{
    writeAll(device, cells.join(u'\t').toStdString() + '\n');
}

/// VOSviewer numbers at most 1,000 clusters, and a column needs a value for every author.
void writeVosMap(QIODevice& device, const Scene& scene)
{
    const Graph& graph = *scene.map.graph;
    const bool clustered = graph.communities.size() <= 1000;
    const bool dated = std::ranges::all_of(graph.nodes, &Node::meanYear);
    const auto write = [&](QStringList cells) {
        if (!dated)
            cells.removeLast();
        if (!clustered)
            cells.removeAt(4);
        writeRow(device, cells);
    };
    write({"id", "label", "x", "y", "cluster", "weight<Links>", "weight<Total link strength>",
           "weight<Documents>", "score<Avg. pub. year>"});
    for (NodeIndex index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        const QPointF at = scene.map.places[index].at;
        write({decimal(index + 1), u'"' + printable(node.name).replace("\"", "\"\"") + u'"', decimal(at.x()),
               decimal(-at.y()), decimal(node.community + 1), decimal(node.degree), decimal(node.strength),
               decimal(node.papers.size()), decimal(node.meanYear)});
    }
}

void writeVosNetwork(QIODevice& device, const Scene& scene)
{
    for (const Link& link : scene.map.graph->links)
        writeRow(device, {decimal(link.a + 1), decimal(link.b + 1), decimal(link.weight)});
}

/// The whole map with its legend and caption.
void writePicture(Scene scene, const QString& query, const QString& path, int width)
{
    const Graph& graph = *scene.map.graph;
    QStringList caption{graph.options.centre
                            ? Tr::tr("Around %1").arg(qt(graph.catalog.name(*graph.options.centre)))
                            : Tr::tr("Co-authors")};
    caption << query.simplified();
    if (graph.options.years.last)
        caption << QStringLiteral("%1–%2").arg(graph.options.years.first).arg(graph.options.years.last);
    caption << summaryOf(graph);
    caption.removeAll(QString());

    scene.style.textSize = width > 0 ? 10 : 14;
    const double height = std::clamp(215 * std::pow(graph.nodes.size(), 0.25), 480.0, 1500.0);
    const double legendWidth =
        scene.style.colouring == Colouring::Community && scene.map.aspect > 1.2 ? 260 : 0;
    const QRectF body =
        width > 0 ? QRectF(0, 0, width, std::round(width / std::min(scene.map.aspect, 1.25)))
                  : QRectF(0, 0, std::round(height * scene.map.aspect + legendWidth), std::round(height));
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
