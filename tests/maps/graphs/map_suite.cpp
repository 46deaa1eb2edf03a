// What a reader relies on in the picture, and the files as other programs read them.
#include "models/base/error.h"
#include "models/base/files.h"
#include "models/maps/export.h"
#include "models/maps/painter.h"
#include "tests/maps/graphs/papers.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace carrel;
using namespace carrel::network;
using namespace carrel::test;

namespace {

NetworkMap mapOf(const std::vector<Record>& records, const NetworkOptions& options = {},
                 const NetworkMap& previous = {})
{
    const Catalog catalog = Catalog::of(records);
    return makeMap(std::make_shared<Graph>(makeGraph(catalog, catalog.works(), options)), landscape,
                   previous);
}

double distance(const Place& a, const Place& b)
{
    return QLineF(a.at, b.at).length();
}

MapStyle plainStyle()
{
    MapStyle style;
    style.colours.fill(Qt::darkCyan);
    return style;
}

const QString awkwardName = "Zoë \"<b>&amp;\" 王";

std::vector<Record> awkwardPapers()
{
    auto records = groupPapers(5, 3, 8, 60);
    records.push_back(paperBy({awkwardName.toStdString(), memberName(0, 0)}, "When p < q & q > r", 0));
    return records;
}

} // namespace

class MapSuite : public QObject {
    Q_OBJECT

private slots:
    void nodesAreApartAndBesideTheirCommunity_data()
    {
        QTest::addColumn<int>("groups");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("papers");
        QTest::newRow("a few") << 2 << 3 << 12;
        QTest::newRow("one screen") << 12 << 25 << 1500;
        QTest::newRow("many components") << 150 << 4 << 300;
        QTest::newRow("large") << 20 << 100 << 8000;
    }

    void nodesAreApartAndBesideTheirCommunity()
    {
        QFETCH(int, groups);
        QFETCH(int, size);
        QFETCH(int, papers);
        const NetworkMap map = mapOf(groupPapers(1, groups, size, papers), {.maxAuthors = 5000});
        const auto& nodes = map.graph->nodes;
        size_t strays = 0;
        for (const Place& place : map.places) {
            const Place* nearest = nullptr;
            for (const Place& other : map.places) {
                if (&other == &place)
                    continue;
                QVERIFY(distance(place, other) >= place.radius + other.radius);
                if (!nearest || distance(place, other) < distance(place, *nearest))
                    nearest = &other;
            }
            const Node& node = nodes[&place - map.places.data()];
            strays += node.degree > 0 && node.community != nodes[nearest - map.places.data()].community;
            QVERIFY(distance(place, {}) < 5 * std::sqrt(nodes.size()));
        }
        QVERIFY(strays <= nodes.size() / 30);
    }

    void theSameInputGivesTheSameMapOnAnyNumberOfCores()
    {
        const auto records = groupPapers(2, 20, 100, 6000);
        qputenv("CARREL_THREADS", "1");
        const NetworkMap first = mapOf(records, {.maxAuthors = 2000});
        qputenv("CARREL_THREADS", "3");
        const NetworkMap second = mapOf(records, {.maxAuthors = 2000});
        qunsetenv("CARREL_THREADS");
        QVERIFY(std::ranges::equal(first.places, second.places, {}, &Place::at, &Place::at));
        QCOMPARE(first.colours, second.colours);
    }

    void aSmallChangeKeepsPlacesColoursAndPins()
    {
        auto records = groupPapers(3, 12, 25, 1500);
        NetworkMap before = mapOf(records, {.maxAuthors = 250});
        before.places[0].pinned = true;
        records.resize(1350);
        const NetworkMap after = mapOf(records, {.maxAuthors = 250}, before);
        double moved = 0;
        size_t kept = 0;
        size_t recoloured = 0;
        for (NodeIndex now = 0; now < after.places.size(); ++now) {
            const Node& node = after.graph->nodes[now];
            const auto was = std::ranges::find(before.graph->nodes, node.name, &Node::name);
            if (was == before.graph->nodes.end())
                continue;
            const Place& place = before.places[was - before.graph->nodes.begin()];
            QCOMPARE(after.places[now].pinned, place.pinned);
            QVERIFY(!place.pinned || distance(place, after.places[now]) < 0.001);
            moved += distance(place, after.places[now]);
            recoloured += after.colours[node.community] != before.colours[was->community];
            ++kept;
        }
        const double width = 2 * 3 * std::sqrt(250);
        QVERIFY(kept > 200);
        QVERIFY(moved / kept < 0.06 * width);
        QVERIFY(recoloured < kept / 10);
    }

    void labelsNeverOverlapAndZoomingShowsMore()
    {
        const NetworkMap map = mapOf(groupPapers(4, 12, 25, 1500));
        Scene scene{map, plainStyle(), fitted(map, {0, 0, 480, 440})};
        double named = 0;
        for (int zoom = 0; zoom < 3; ++zoom) {
            const std::vector<Label> labels = placeLabels(scene);
            for (const Label& label : labels) {
                QVERIFY(scene.viewport.area.contains(label.box));
                QVERIFY(label.box.width() >= QFontMetricsF(label.font).horizontalAdvance(label.text));
                for (const Label& other : labels)
                    QVERIFY(&label == &other || !label.box.intersects(other.box));
            }
            const auto inView = std::ranges::count_if(map.places, [&](const Place& place) {
                return scene.viewport.area.contains(scene.viewport.toScreen(place.at));
            });
            const double share = double(std::ranges::count(labels, Label::Of::Author, &Label::of)) / inView;
            QVERIFY(share > std::exchange(named, share));
            scene.viewport.centre = map.places[0].at;
            scene.viewport.scale *= 3;
        }
    }

    void clicksFindNodesAndLinks()
    {
        const NetworkMap map = mapOf({paperBy({"Rita Mo", "Lio Wen"}, "One")});
        const Scene scene{map, plainStyle(), fitted(map, {0, 0, 400, 400})};
        QImage image(400, 400, QImage::Format_RGB32);
        QPainter painter(&image);
        const Painted painted = paintMap(painter, scene);
        QCOMPARE(image.pixelColor(scene.centreOf(1).toPoint()), QColor(Qt::darkCyan));
        QVERIFY(hitAt(scene, painted, scene.centreOf(1)) == Hit(Hit::On::Author, 1));
        const auto arc = scene.arcOf(map.graph->links[0]);
        QVERIFY(hitAt(scene, {painted.links, {}}, (arc[0] + 2 * arc[1] + arc[2]) / 4) ==
                Hit(Hit::On::Link, 0));
        QVERIFY(hitAt(scene, painted, {1, 399}) == Hit());
    }

    void networkxReadsTheSameGraph()
    {
        const NetworkMap map = mapOf(awkwardPapers(), {.counting = Counting::Fractional});
        const QTemporaryDir folder;
        for (const char* name : {"a.graphml", "a.GEXF", "a.txt"}) {
            const QStringList files = exportMap(map, plainStyle(), {}, folder.filePath(name));
            const test::Outcome python =
                test::runProgram("/usr/bin/python3", QStringList(FIXTURES "/read_network.py") + files);
            if (python.status == 77)
                QSKIP("Needs python3-networkx");
            QVERIFY2(python.status == 0, python.errors);
            const QJsonObject read = QJsonDocument::fromJson(python.output).object();
            QCOMPARE(size_t(read.size()), map.graph->nodes.size());
            QVERIFY(read.contains(awkwardName));
            for (const Node& node : map.graph->nodes) {
                QCOMPARE(read[node.name]["publications"].toInt(), int(node.papers.size()));
                QCOMPARE(read[node.name]["community"].toInt(), int(node.community + 1));
                QCOMPARE(read[node.name]["links"].toObject().size(), node.degree);
            }
            for (const Link& link : map.graph->links)
                QCOMPARE(float(read[map.graph->nodes[link.a].name]["links"][map.graph->nodes[link.b].name]
                                   .toDouble()),
                         float(link.weight));
        }
    }

    void picturesAreWellFormedWithTextAsText()
    {
        const QTemporaryDir folder;
        for (const NetworkMap& map : {NetworkMap(), mapOf(awkwardPapers())}) {
            for (const char* name : {"a.svg", "a.pdf", "a.png"})
                exportMap(map, plainStyle(), "a < b & \x01\uffff", folder.filePath(name));
            QVERIFY(readFile(folder.filePath("a.pdf")).startsWith("%PDF"));
            QVERIFY(QImage(folder.filePath("a.png")).width() > 2000);
            QXmlStreamReader svg(readFile(folder.filePath("a.svg")));
            QStringList texts;
            while (!svg.atEnd())
                if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                    texts << svg.readElementText();
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
            QVERIFY(texts.last().contains("a < b &"));
            QCOMPARE(texts.count(map.places.empty() ? QString() : map.graph->nodes[0].label),
                     map.places.empty() ? 0 : 1);
        }
        QVERIFY_THROWS_EXCEPTION(UsageError, exportMap({}, {}, {}, folder.filePath("a.doc")));
        QVERIFY_THROWS_EXCEPTION(Error, exportMap({}, {}, {}, folder.filePath("absent/a.svg")));
    }
};

CARREL_SUITE(MapSuite)
#include "map_suite.moc"
