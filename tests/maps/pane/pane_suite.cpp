// The Network tab, driven with the pointer and the keyboard.
#include "models/base/files.h"
#include "tests/maps/graphs/papers.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "ui/kit/empty_state.h"
#include "ui/maps/map_view.h"
#include "ui/maps/measures_table.h"
#include "ui/maps/network_pane.h"
#include "ui/maps/path_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>

using namespace carrel;
using namespace carrel::network;

class PaneSuite : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<NetworkPane> m_pane;
    MapView* m_view = nullptr;

    const Graph& graph() const { return *m_view->map().graph; }
    PersonId person(const char* name) const { return *m_session->catalog().findPerson(name); }
    QPoint pointOf(NodeIndex node) const { return m_view->scene().centreOf(node).toPoint(); }

    template <class Widget>
    Widget* named(const QString& name) const
    {
        const auto all = m_pane->findChildren<Widget*>();
        const auto found = std::ranges::find(all, name, &QWidget::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

    /// Does `act`, and waits for the picture of the new map that it leads to.
    bool remaps(const std::function<void()>& act)
    {
        const QSignalSpy maps(m_view, &MapView::mapChanged);
        act();
        return QTest::qWaitFor([&] { return !maps.empty() && m_session->settled() && m_view->settled(); });
    }

    void choose(const QString& text)
    {
        for (QAction* action : m_pane->findChildren<QMenu*>().last()->actions())
            if (action->text() == text)
                return action->trigger();
        QFAIL("No such entry");
    }

private slots:
    void initTestCase()
    {
        auto records = test::groupPapers(1, 3, 8, 90);
        records.push_back(test::paperBy({"Rita Mo", "Lio Wen"}, "Apart"));
        records.push_back(test::paperBy({"Lio Wen", "Xan Lu"}, "When p < q"));
        Library(m_folder.filePath("library"))
            .sources()
            .import(std::vector{Input{"papers.ttl", {}, test::turtleOf(records)}}, {}, {});
    }

    void init()
    {
        QSettings().clear();
        m_session = std::make_unique<Session>(std::make_shared<Library>(m_folder.filePath("library")));
        m_pane = std::make_unique<NetworkPane>(*m_session);
        m_view = m_pane->findChild<MapView*>();
        m_pane->resize(480, 620);
        QVERIFY(remaps([&] { m_pane->show(); }));
        QCOMPARE(graph().nodes.size(), 27);
    }

    void cleanup() { m_pane.reset(); }

    void followsTheQueryOnlyWhileShown()
    {
        const NetworkMap first = m_view->map();
        m_pane->hide();
        const QSignalSpy work(m_view, &MapView::mapChanged);
        m_session->navigation().goTo("apart");
        QTRY_VERIFY(m_session->settled());
        QCoreApplication::processEvents();
        QVERIFY(work.empty());
        QVERIFY(remaps([&] { m_pane->show(); }));
        QCOMPARE(graph().nodes.size(), 2);

        QVERIFY(remaps([&] { m_session->navigation().goBack(); }));
        QVERIFY(std::ranges::equal(first.places, m_view->map().places, {}, &Place::at, &Place::at));
        QVERIFY(remaps([&] { m_session->navigation().goTo("absent"); }));
        QVERIFY(m_pane->findChild<EmptyState*>()->isVisible());
    }

    void hoverLightsNeighboursAndAClickShowsTheAuthor()
    {
        const NodeIndex lio = *graph().find(person("Lio Wen"));
        QTest::mouseMove(m_pane->windowHandle(), m_view->mapTo(m_pane.get(), pointOf(lio)));
        QTRY_COMPARE(m_view->scene().highlight.nodes.size(), 3);
        QTest::mouseClick(m_view, Qt::LeftButton, {}, pointOf(lio));
        QVERIFY(m_session->focus().subject() == Subject(person("Lio Wen")));
    }

    void aLinkOrACommunityBecomesTheQuery()
    {
        const auto pointOn = [&](Hit::On on) {
            for (int cell = m_view->width() * m_view->height(); cell-- > 0;)
                if (const QPoint point(cell % m_view->width(), cell / m_view->width());
                    m_view->hit(point).on == on)
                    return point;
            return QPoint();
        };
        const QPoint onLink = pointOn(Hit::On::Link);
        QVERIFY(!onLink.isNull());
        const size_t joint = graph().links[m_view->hit(onLink).index].papers;
        QVERIFY(remaps([&] { QTest::mouseClick(m_view, Qt::LeftButton, {}, onLink); }));
        QCOMPARE(m_session->view().selection->count(), joint);

        QVERIFY(remaps([&] { m_session->navigation().goBack(); }));
        const QPoint inLegend = pointOn(Hit::On::Community);
        QCOMPARE(graph().communities[m_view->hit(inLegend).index].members.size(), 3);
        QVERIFY(remaps([&] { QTest::mouseClick(m_view, Qt::LeftButton, {}, inLegend); }));
        QCOMPARE(m_session->view().selection->count(), 2);
    }

    void aDraggedAuthorStaysUntilArrangedAfresh()
    {
        const NetworkMap first = m_view->map();
        const PersonId dragged = graph().nodes[0].person;
        const QPoint target = pointOf(0) + QPoint(40, 30);
        QTest::mousePress(m_view, Qt::LeftButton, {}, pointOf(0));
        QTest::mouseMove(m_view, target);
        QTest::mouseRelease(m_view, Qt::LeftButton, {}, target);
        QCOMPARE(pointOf(0), target);
        const QPointF pin = m_view->map().places[0].at;
        QVERIFY(remaps([&] { m_session->navigation().goTo("-apart"); }));
        QVERIFY(QLineF(m_view->map().places[*graph().find(dragged)].at, pin).length() < 0.001);
        QVERIFY(remaps([&] { m_session->navigation().goBack(); }));
        QVERIFY(remaps([&] { named<QToolButton>("Arrange Afresh")->click(); }));
        QVERIFY(std::ranges::equal(first.places, m_view->map().places, {}, &Place::at, &Place::at));
    }

    void keysPanZoomAndWalkTheAuthors()
    {
        const Viewport whole = m_view->scene().viewport;
        QTest::keyClick(m_view, Qt::Key_Right);
        QTest::keyClick(m_view, Qt::Key_Equal);
        QVERIFY(m_view->scene().viewport.centre.x() > whole.centre.x());
        QVERIFY(m_view->scene().viewport.scale > whole.scale);
        named<QToolButton>("Fit to View")->click();
        QVERIFY(m_view->scene().viewport == whole);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Return})
            QTest::keyClick(m_view, key);
        QVERIFY(m_session->focus().subject() == Subject(graph().nodes[1].person));
    }

    void findsAnAuthorOnTheMapOrCentresOnThem()
    {
        auto* field = named<AuthorField>("Find an author");
        QTest::keyClicks(field, "xan\r");
        QTRY_COMPARE(m_view->scene().highlight.marked, graph().find(person("Xan Lu")));

        QVERIFY(remaps([&] { m_session->navigation().goTo("checkpoints"); }));
        field->clear();
        QVERIFY(remaps([&] { QTest::keyClicks(field, "rita\r"); }));
        QCOMPARE(graph().nodes.size(), 2);
        QVERIFY(remaps([&] { named<QComboBox>("Depth")->setCurrentIndex(1); }));
        QCOMPARE(graph().nodes.size(), 3);
        QVERIFY(remaps([&] { m_session->navigation().goTo("kernels"); }));
        QTRY_VERIFY(!graph().centre() && !graph().find(person("Rita Mo")));
    }

    void optionsApplyAndAreRemembered()
    {
        QVERIFY(remaps([&] { named<QSpinBox>("Authors shown")->setValue(10); }));
        QVERIFY(remaps([&] { named<QComboBox>("Counting")->setCurrentIndex(1); }));
        QCOMPARE(graph().nodes.size(), 10);
        m_pane = std::make_unique<NetworkPane>(*m_session);
        m_view = m_pane->findChild<MapView*>();
        QVERIFY(remaps([&] { m_pane->show(); }));
        QVERIFY(graph().options == NetworkOptions({.maxAuthors = 10, .counting = Counting::Fractional}));
    }

    void yearsPlayToTheirEnd()
    {
        named<QToolButton>("Years")->click();
        QVERIFY(remaps([&] {
            named<QSpinBox>("First year")->setValue(2021);
            named<QSpinBox>("Last year")->setValue(2022);
        }));
        QVERIFY(graph().options.years == YearRange(2021, 2022));
        auto* play = named<QToolButton>("Play Through the Years");
        play->click();
        QTRY_VERIFY_WITH_TIMEOUT(!play->isChecked(), 30'000);
        QVERIFY(graph().options.years == YearRange(2023, 2024));
        QVERIFY(remaps([&] { named<QToolButton>("Years")->click(); }));
        QCOMPARE(graph().nodes.size(), 27);
    }

    void thePathListsEachStepsPaper()
    {
        emit m_view->menuWanted({Hit::On::Author, *graph().find(person("Rita Mo"))}, {});
        choose("Path from Here");
        QTest::keyClicks(named<AuthorField>("To another"), "xan\r");
        auto* list = m_pane->findChild<QListWidget*>();
        QTRY_COMPARE(list->count(), 5);
        QCOMPARE(list->item(2)->text(), "Lio Wen");
        QVERIFY(list->item(3)->text().startsWith("When p < q"));
        QTRY_COMPARE(m_view->scene().highlight.nodes.size(), 3);
    }

    void measuresSort()
    {
        auto* table = m_pane->findChild<MeasuresTable*>();
        auto* model = qobject_cast<MeasuresModel*>(table->model());
        const QAbstractItemModelTester tester(model);
        QVERIFY(!model->measured());
        named<QToolButton>("List of Measures")->click();
        QVERIFY(remaps([&] { m_session->navigation().goTo("author:lio"); }));
        QTRY_VERIFY(model->measured());
        table->sortByColumn(int(Measure::Betweenness), Qt::AscendingOrder);
        QStringList last;
        for (int column = 0; column < int(Measure::Community); ++column)
            last << model->index(2, column).data().toString();
        QCOMPARE(last, QStringList({"Lio Wen", "2", "2", "2", "1.0"}));
        table->selectRow(2);
        QCOMPARE(m_view->scene().highlight.marked, graph().find(person("Lio Wen")));
    }

    void exportsWhatItShows()
    {
        QSignalSpy confirmations(m_session.get(), &Session::confirmed);
        named<QToolButton>("Export Map…")->click();
        auto* dialog = m_pane->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath("map.graphml"));
        static_cast<QDialog*>(dialog)->accept();
        QTRY_COMPARE(confirmations.size(), 1);
        QCOMPARE(readFile(m_folder.filePath("map.graphml")).count("<node "), 27);
    }
};

CARREL_SUITE(PaneSuite)
#include "pane_suite.moc"
