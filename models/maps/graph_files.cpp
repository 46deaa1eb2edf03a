#include "models/maps/graph_files.h"

#include "models/base/files.h"

#include <QLocale>
#include <QXmlStreamWriter>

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

void writeRow(QIODevice& device, const QStringList& cells)
{
    writeAll(device, cells.join(u'\t').toStdString() + '\n');
}

} // namespace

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

} // namespace carrel::network
