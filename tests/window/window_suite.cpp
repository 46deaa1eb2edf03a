#include "models/base/files.h"
#include "models/base/language.h"
#include "models/library/edits/collecting.h"
#include "models/library/edits/lists.h"
#include "models/library/sources/starter.h"
#include "models/session/activity_models.h"
#include "models/session/edits.h"
#include "models/session/publication_model.h"
#include "models/trends/trend.h"
#include "tests/driver/open_window.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/theme.h"
#include "ui/library/source_list.h"
#include "ui/maps/network_pane.h"
#include "ui/trends/pane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextDocument>

using namespace carrel;
using test::OpenWindow;
using test::paper;

static QString plain(const QString& html)
{
    QTextDocument document;
    document.setHtml(html);
    return document.toPlainText();
}

static QString firstLink(const QString& html, const QString& start)
{
    return QRegularExpression("href=\"(" + start + "[^\"]*)").match(html).captured(1);
}

class WindowSuite : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString library() const { return m_folder->filePath("library"); }

    QString sample() const
    {
        const QString path = m_folder->filePath("sample.ttl");
        writeFile(path, test::turtleOf(
                            std::vector{paper("Pipeline Parallel Rings.", {"Lio Wen 0003", "Rita Mo"}, 2021),
                                        paper("Pipelines in Parallel <img src=x> & More",
                                              {"Rita Mo", "Odo Marrin"}, 2019, "R&D"),
                                        paper("Lazy Gradients", {"Rolf Palermo"}, 2020)})
                            .toStdString());
        return path;
    }

    /// Types a query, reads a record, follows its author to the network, sees the years, and copies BibTeX.
    static void tellTheStory(OpenWindow& open, const QString& file, int all)
    {
        open.window.open({file});
        open.settle();
        QCOMPARE(open.listing().rowCount(), all);
        open.type("pipeline parallel");
        QVERIFY(open.listing().rowCount() > 1 && open.listing().rowCount() < all);
        const QString title = open.column(PublicationModel::Title).front();
        QCOMPARE(plain(open.details->page().title), title);
        QVERIFY(open.details->page().title.contains("background-color"));

        open.details->follow(firstLink(open.details->page().summary, "visit:person"));
        open.settle();
        const QString author = plain(open.details->page().title);
        QCOMPARE(open.search->text(), "author:=\"" + author + "\" ");
        QVERIFY(open.column(PublicationModel::Title).contains(title));
        open.details->follow(firstLink(open.details->page().summary, "network:"));
        const auto* network = open.window.findChild<NetworkPane*>();
        QVERIFY(network->isVisible());
        QTRY_VERIFY(std::ranges::any_of(network->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains(QRegularExpression(R"([1-9]\d* authors)"));
        }));

        open.press(QKeySequence::Back);
        open.press(Qt::CTRL | Qt::Key_6);
        const auto* trends = open.window.findChild<TrendsPane*>();
        QTRY_VERIFY(trends->trend());
        const auto& values = trends->trend()->series.at(0).values;
        QCOMPARE(std::reduce(values.begin(), values.end()), open.listing().rowCount());

        QApplication::clipboard()->clear();
        open.press(Qt::CTRL | Qt::Key_1);
        open.press(QKeySequence::Copy);
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("@inproceedings{"));
        QVERIFY(QApplication::clipboard()->text().contains(title.right(5)));
    }

private slots:
    void initTestCase()
    {
        installTranslations();
        applyTheme(Theme::System);
    }

    void init()
    {
        QSettings().clear();
        m_folder.emplace();
    }

    void theStory()
    {
        OpenWindow open(library());
        tellTheStory(open, sample(), 3);
    }

    void theStoryOnRealRecords()
    {
        SKIP_WITHOUT_REAL_DATA();
        OpenWindow open(library());
        tellTheStory(open, test::realData("hpc-dl.ttl"), 2'845);
    }

    void onlyTheDefaultLibraryStartsFull()
    {
        QVERIFY(OpenWindow(defaultLibraryFolder()).listing().rowCount() >= 150);
        const OpenWindow empty(library());
        QCOMPARE(empty.listing().rowCount(), 0);
        QVERIFY(empty.tables->findChild<EmptyState*>()->isVisible());
    }

    void everyModelKeepsItsContract()
    {
        std::mt19937 random(2);
        writeFile(m_folder->filePath("many.ttl"),
                  test::turtleOf(test::randomRecords(random, 6'000)).toStdString());
        OpenWindow open(library());
        QObject testers;
        for (auto* view : open.window.findChildren<QAbstractItemView*>())
            if (view->model() && !qobject_cast<QHeaderView*>(view))
                new QAbstractItemModelTester(view->model(), &testers);
        open.window.open({m_folder->filePath("many.ttl")});
        open.settle();
        QCOMPARE(open.listing().rowCount(), 6'000);
        open.type("ring -gpu");
        for (int tab = 0; tab < 3; ++tab) {
            open.press(Qt::CTRL | Qt::Key(Qt::Key_1 + tab));
            const int rows = open.listing().rowCount();
            QVERIFY(rows > 0);
            for (int column = 0; column < open.listing().columnCount(); ++column) {
                open.tables->currentTable().horizontalHeader()->setSortIndicator(column, Qt::AscendingOrder);
                open.settle();
                QCOMPARE(open.listing().rowCount(), rows);
                QList<int> numbers;
                for (const QString& text :
                     open.listing().columns()[column].numeric ? open.column(column) : QStringList())
                    numbers << QLocale().toInt(text.section(u'–', -1));
                QVERIFY(std::ranges::is_sorted(numbers));
            }
        }
    }

    void tablesAndFacetsFollowAndEditTheQuery()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        open.press(Qt::Key_Escape);
        open.press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(open.column(AuthorModel::Name).front(), "Rita Mo");
        QCOMPARE(open.column(AuthorModel::Coauthors).front(), "2");
        QCOMPARE(open.column(AuthorModel::Years).front(), "2019–2021");
        open.press(Qt::Key_Return);
        QCOMPARE(open.column(PublicationModel::Venue), QStringList({"WXY", "R&D"}));

        const QModelIndex venue = open.facets->match(open.facets->index(0), Qt::DisplayRole, "R&D").at(0);
        auto* list = open.window.findChild<QAbstractItemView*>("facets");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(venue).center());
        open.settle();
        QCOMPARE(open.session.navigation().query(), "author:=\"Rita Mo\" venue:=\"R&D\"");
        QCOMPARE(plain(open.details->page().title), "Pipelines in Parallel <img src=x> & More");
        open.press(QKeySequence::Back);
        QCOMPARE(open.listing().rowCount(), 2);
        open.press(QKeySequence::Forward);
        QCOMPARE(open.listing().rowCount(), 1);
    }

    void screeningResumesAndUndoReturnsToThePaper()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        const auto screen = [&] {
            open.trigger("Screen Results");
            open.answer("Survey");
        };
        const auto row = [&] { return open.tables->publications().currentIndex().row(); };
        screen();
        open.press(Qt::Key_I);
        open.press(Qt::Key_I);
        QCOMPARE(row(), 2);
        open.press(QKeySequence::Undo);
        QCOMPARE(row(), 1);
        open.press(Qt::Key_End);
        open.trigger("Screen Results");
        screen();
        QCOMPARE(row(), 1);

        open.press(Qt::CTRL | Qt::Key_6); // a letter typed elsewhere marks nothing
        open.press(Qt::Key_S);
        QVERIFY(open.session.view().snapshot.select("is:starred").empty());
    }

    void aPaperInACollectionBelowCountsAsScreened()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        makeEdit(open.session, [](Editor& editor) { createCollection(editor, "Survey"); });
        makeEdit(open.session, [first = open.session.view().snapshot.select("rings").ids()](Editor& editor) {
            createCollectionOf(editor, first, "Part", "Survey");
        });
        open.settle();
        open.trigger("Screen Results");
        open.answer("Survey");
        QCOMPARE(open.tables->publications().currentIndex().row(), 1);
        QTRY_COMPARE(open.window.findChild<QLabel*>("screeningCounts")->text(),
                     "3 found · 1 screened · 0 excluded · 1 included");
    }

    void theQueryFollowsAListThatIsRenamedOrDeleted()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        open.choose("pipeline");
        open.press(Qt::Key_T);
        open.answer("gpu");
        open.choose("rings TAG:\"gpu\"");
        auto* lists = open.window.findChild<QAbstractItemView*>("collections");
        lists->setCurrentIndex(lists->model()->index(lists->model()->rowCount() - 1, 0));
        QTest::keyClick(lists, Qt::Key_F2);
        open.answer("cards");
        QCOMPARE(open.session.navigation().query(), "rings TAG:cards");
        QCOMPARE(open.listing().rowCount(), 1);
        QTest::keyClick(lists, Qt::Key_Delete);
        open.settle();
        QCOMPARE(open.session.navigation().query(), "rings");
    }

    void theTabsOutlastARestart()
    {
        {
            const OpenWindow open(library());
            open.press(Qt::CTRL | Qt::Key_3);
            open.press(Qt::CTRL | Qt::Key_6);
        }
        const OpenWindow open(library());
        QCOMPARE(open.tables->currentTable().accessibleName(), "Venues");
        QVERIFY(open.window.findChild<TrendsPane*>()->isVisible());
    }

    void completionTakesAnAuthor()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        open.type("author:pal");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(open.search->text(), "source:sample.ttl author:=\"Rolf Palermo\" ");
    }

    void droppedFilesAndTheWindowsStateOutlastARestart()
    {
        {
            OpenWindow open(library());
            QMimeData dragged;
            dragged.setUrls({QUrl::fromLocalFile(sample())});
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, {}, {});
            QDropEvent drop({9, 9}, Qt::CopyAction, &dragged, {}, {});
            QApplication::sendEvent(&open.window, &enter);
            QApplication::sendEvent(&open.window, &drop);
            open.settle();
            open.type("pipe");
            open.tables->publications().showColumn(PublicationModel::Doi);
            open.tables->publications().horizontalHeader()->setSortIndicator(PublicationModel::Year,
                                                                             Qt::AscendingOrder);
        }
        QVERIFY(QFile::remove(m_folder->filePath("sample.ttl")));
        OpenWindow open(library());
        QCOMPARE(open.column(PublicationModel::Year), QStringList({"2019", "2021"}));
        QVERIFY(!open.tables->publications().isColumnHidden(PublicationModel::Doi));

        auto* sources = open.window.findChild<SourceList*>();
        sources->setCurrentIndex(sources->model()->index(1, 0));
        QTest::keyClick(sources, Qt::Key_Delete);
        open.settle();
        QVERIFY(open.session.catalog().works().empty());
    }

    void anUnchangedFileIsOnlyShown()
    {
        OpenWindow open(library());
        const QString path = sample();
        const auto storedAfterOpening = [&] {
            open.session.navigation().goTo({});
            open.window.open({path});
            open.settle();
            return open.session.view().snapshot.sources.at(0).file;
        };
        const QString first = storedAfterOpening();
        QCOMPARE(storedAfterOpening(), first);
        QCOMPARE(open.session.navigation().query(), "source:sample.ttl");
        writeFile(path, readFile(path).replace("Lazy", "Hazy").toStdString());
        QVERIFY(storedAfterOpening() != first);
        QCOMPARE(open.session.view().snapshot.select("hazy").count(), 1);
    }

    void aSourceCountsAsItsQueryDoes()
    {
        Record preprint = paper("Lazy Gradients", {"Rolf Palermo"}, 2019, "CoRR");
        preprint.kind = Kind::Article; // as dblp has them
        writeFile(m_folder->filePath("more.ttl"),
                  test::turtleOf(std::vector{preprint, paper("Lazy Gradients", {"Rolf Palermo"}, 2020)})
                      .toStdString());
        OpenWindow open(library());
        open.window.open({sample(), m_folder->filePath("more.ttl")});
        open.settle();
        QCOMPARE(open.session.view().snapshot.select("source:more.ttl").count(), 1);
        const QAbstractItemModel* sources = open.window.findChild<SourceList*>()->model();
        QTRY_COMPARE(sources->index(2, 0).data(FacetModel::FacetRole).value<Facet>().count, 1);
        QCOMPARE(sources->index(1, 0).data(FacetModel::FacetRole).value<Facet>().count, 3);
    }

    void detailsShowTheMarkedRow()
    {
        OpenWindow open(library());
        open.window.open({sample()});
        open.settle();
        open.session.navigation().goTo("pipeline");
        open.session.focus().show(open.session.view().snapshot.select("lazy").ids().at(0));
        open.settle();
        open.tables->publications().rowCursor().moveTo(0);
        open.settle();
        QCOMPARE(plain(open.details->page().title), "Pipeline Parallel Rings");
    }
};

CARREL_SUITE(WindowSuite)
#include "window_suite.moc"
