#include "ui/trends/pane.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/trends/samples.h"
#include "ui/kit/theme.h"
#include "ui/trends/chart.h"
#include "ui/trends/export.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>

using namespace carrel;
using namespace carrel::test;

namespace {

/// From 2016 to 2021, as many papers as the year's place: each odd one at Alpha, the rest at "<b>Beta".
QByteArray turtle()
{
    QString text = "@prefix d: <https://dblp.org/rdf/schema#> .\n";
    for (int year = 2016; year <= 2021; ++year)
        for (int index = 1; index <= year - 2015; ++index)
            text += QString("<urn:x:%1-%2> a d:Publication, d:Article ; d:title \"%3 n%1x%2\" ;"
                            " d:yearOfPublication \"%1\" ; d:publishedIn \"%4\" .\n")
                        .arg(QString::number(year), QString::number(index), year < 2020 ? "Grids" : "Tokens",
                             index % 2 ? "Alpha" : "&lt;b>Beta & co");
    return text.toUtf8();
}

struct Window {
    QTemporaryDir folder;
    Session session{library(folder.path())};
    TrendsPane pane{session};
    TrendChart* chart = pane.findChild<TrendChart*>();

    static std::shared_ptr<Library> library(const QString& path)
    {
        QSettings().remove("trends");
        auto library = std::make_shared<Library>(path + "/library");
        writeFile(path + "/papers.ttl", turtle().toStdString());
        library->sources().import(inputsAt({path + "/papers.ttl"}), {}, {});
        return library;
    }
    bool open()
    {
        pane.resize(480, 560);
        pane.show();
        return shows(6);
    }
    bool shows(size_t years) const
    {
        return QTest::qWaitFor([&] { return pane.trend() && pane.trend()->publications.size() == years; });
    }
    bool choose(const char* box, const QString& name, size_t series)
    {
        auto* choice = pane.findChild<QComboBox*>(box);
        choice->setCurrentIndex(choice->findData(name));
        return QTest::qWaitFor([&] { return pane.trend()->series.size() == series; });
    }
};

QString outputOf(const QString& program, const QStringList& arguments)
{
    return test::runProgram(program, arguments).output;
}

int pixelsOf(const QImage& image, const QColor& colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour.rgb();
    return count;
}

} // namespace

class PaneSuite : public QObject {
    Q_OBJECT

private slots:
    void followsTheQueryOnlyWhileShown()
    {
        Window window;
        QTRY_COMPARE(window.session.view().selection->count(), 21U);
        QVERIFY(!window.pane.trend());
        QVERIFY(window.open());
        window.pane.hide();
        const Trend* before = window.pane.trend();
        window.session.navigation().goTo("tokens");
        QTRY_COMPARE(window.session.view().selection->count(), 11U);
        QCOMPARE(window.pane.trend(), before);
        window.pane.show();
        QVERIFY(window.shows(2));
        window.session.navigation().goTo("nothing");
        QVERIFY(window.shows(0));
        QVERIFY(!window.chart->isVisible() && !window.pane.exportAction()->isEnabled());
    }

    void pointerAndKeysFilter()
    {
        Window window;
        QVERIFY(window.open());
        QTest::mousePress(window.chart, Qt::LeftButton, {}, window.chart->pointAt(2020, 1));
        QTest::mouseRelease(window.chart, Qt::LeftButton, {}, window.chart->pointAt(2017, 3));
        QVERIFY(window.shows(4));
        QCOMPARE(window.session.view().query, "year:2017..2020");

        QTest::keyClick(window.chart, Qt::Key_End);
        QTest::keyClick(window.chart, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClick(window.chart, Qt::Key_Return);
        QVERIFY(window.shows(2));
        QCOMPARE(window.session.view().query, "year:2019..2020");

        QVERIFY(window.choose("split", "venue", 2));
        QVERIFY(window.chart->toolTipAt(0).contains("Beta &amp; co"));
        QTest::mouseClick(window.chart, Qt::LeftButton, {}, window.chart->pointAt(2020, 1.5));
        QVERIFY(window.shows(1));
        QCOMPARE(window.session.view().query, "venue:=\"Alpha\" year:2020");
        QCOMPARE(window.session.view().selection->count(), 3U);
    }

    void aTermIsAClickFromItsPapers()
    {
        Window window;
        QVERIFY(window.open() && window.choose("kind", "terms", 0));
        QTest::mouseClick(window.chart, Qt::LeftButton, {}, window.chart->pointAt(50, 1));
        QTRY_COMPARE(window.session.view().query, "title:\"grids\"");
    }

    void comparesQueriesAndRemembersThem()
    {
        Window window;
        QVERIFY(window.open() && window.choose("kind", "comparison", 0));
        auto* queries = window.pane.findChild<QLineEdit*>("queries");
        queries->setText("year:x");
        QTRY_VERIFY(!window.pane.trend());
        queries->setText("grids;; \"tokens, n2020x1");
        QVERIFY(window.shows(6));
        QCOMPARE(window.pane.trend()->series.size(), 2U);
        QCOMPARE(window.pane.trend()->series[1].values, std::vector<double>({0, 0, 0, 0, 1, 0}));
        QCOMPARE(TrendsPane(window.session).findChild<QLineEdit*>("queries")->text(), queries->text());

        const auto* table = window.pane.findChild<QTableView*>();
        window.chart->actions().front()->trigger();
        QVERIFY(table->isVisible());
        QCOMPARE(table->model()->index(3, 1).data().toString(), "4");
    }

    void followsThePalette()
    {
        Window window;
        QVERIFY(window.open());
        for (const bool dark : {true, false}) {
            window.pane.setPalette(themePalette(dark));
            const QImage image = window.chart->grab().toImage();
            QCOMPARE(image.pixelColor(1, 1), themePalette(dark).color(QPalette::Base));
            QVERIFY(pixelsOf(image, seriesColour(0, dark)) > 10'000);
        }
    }

    void exportsFromThePane()
    {
        Window window;
        QVERIFY(window.open());
        window.pane.exportAction()->trigger();
        emit window.pane.findChild<QFileDialog*>()->fileSelected(window.folder.filePath("plot.csv"));
        QVERIFY(readFile(window.folder.filePath("plot.csv")).startsWith("year,publications\n2016,1\n"));
    }

    void exportsOpenElsewhere()
    {
        std::vector<Record> records{paper("Undated", {}, 0, "R&D <1>")};
        for (int index = 0; index < 4; ++index)
            records.push_back(
                paper("n" + std::to_string(index), {}, index ? 2021 : 2019, index ? "R&D <1>" : "A, \"B\""));
        const Snapshot snapshot = snapshotOf(records);
        const Trend trend = trendOf(snapshot, snapshot.select({}), {.split = TrendSplit::Venue});
        const QTemporaryDir folder;
        const auto exported = [&](const char* name) {
            exportTrend(trend, folder.filePath(name), {480, 288});
            return folder.filePath(name);
        };

        const QString svg = outputOf("/usr/bin/python3",
                                     {"-c",
                                      "import sys, xml.etree.ElementTree as x\n"
                                      "for t in x.parse(sys.argv[1]).findall('.//{*}text'): print(t.text)",
                                      exported("plot.svg")});
        QVERIFY2(svg.contains("\n2019\n2020\n2021\n"), qPrintable(svg));
        QVERIFY2(svg.contains("\nR&D <1>\n") && svg.contains("1 publication") && !svg.contains(".5"),
                 qPrintable(svg));

        QCOMPARE(
            outputOf("/usr/bin/python3",
                     {"-c", "import sys, csv; print(*('|'.join(r) for r in csv.reader(open(sys.argv[1]))))",
                      exported("plot.CSV")}),
            "year|R&D <1>|A, \"B\" 2019|0|1 2020|0|0 2021|3|0 undated|1|0\n");

        // The bars' areas are as their counts.
        const QImage png(exported("plot.png"));
        QCOMPARE(png.size(), QSize(1440, 864));
        const double ratio =
            double(pixelsOf(png, seriesColour(0, false))) / pixelsOf(png, seriesColour(1, false));
        QVERIFY2(std::abs(ratio - 3) < 0.15, qPrintable(QString::number(ratio)));

        const QString pdf = outputOf("pdftotext", {exported("plot.pdf"), "-"});
        QVERIFY2(pdf.contains("R&D <1>") && pdf.contains("2020"), qPrintable("poppler-utils read: " + pdf));
        QVERIFY(outputOf("pdfinfo", {folder.filePath("plot.pdf")}).contains("360 x 216 pts"));

        QVERIFY_THROWS_EXCEPTION(UsageError, exported("plot.docx"));
        QVERIFY_THROWS_EXCEPTION(Error, exported("missing/plot.pdf"));
        QVERIFY_THROWS_EXCEPTION(Error, exportTrend({}, folder.filePath("empty.pdf")));
    }
};

CARREL_SUITE(PaneSuite)
#include "pane_suite.moc"
