#include "models/base/files.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/notes.h"
#include "tests/support/suite.h"
#include "ui/library/collection_list.h"
#include "ui/library/history_actions.h"
#include "ui/library/identity_actions.h"
#include "ui/library/marks_editor.h"
#include "ui/library/screening_bar.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace carrel;

namespace {

struct Workplace {
    QTemporaryDir folder;
    Session session{std::make_shared<Library>(folder.filePath("library"))};
    QWidget window;
    Target target{session, &window};
    Screener screener{session, target, &window};
    MarkActions marks{session, &window};
    CollectionActions collections{session, target, screener, &window};
    IdentityActions identity{session, &window};
    HistoryActions history{session, &window};
    CollectionList list{session, collections};
    ScreeningBar bar{session, screener};
    MarksEditor editor{session, marks, collections.collectInto};

    Workplace()
    {
        auto* layout = new QVBoxLayout(&window);
        for (QWidget* part : std::initializer_list<QWidget*>{&list, &bar, &editor})
            layout->addWidget(part);
        window.addActions(window.findChildren<QAction*>());
        QObject::connect(&marks, &MarkActions::noteWanted, &editor, &MarksEditor::startNote);
        window.show();
        import({"Alpha rings", "Beta rings", "Gamma trees"});
    }

    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return session.settled(); }));
    }

    void import(const QStringList& titles)
    {
        QString text = "@prefix d: <https://dblp.org/rdf/schema#> .\n";
        for (int number = 0; const QString& title : titles)
            text +=
                QString(
                    "<https://dblp.org/rec/conf/sc/P%1> a d:Inproceedings ; d:title \"%2\" ; d:yearOfPublication \"2020\" ; "
                    "d:hasSignature [ d:signatureOrdinal 1 ; d:signatureDblpName \"Lio Wen\" ] .\n")
                    .arg(QString::number(++number), title);
        writeFile(folder.filePath("a.ttl"), text.toStdString());
        session.imports().open({.paths = {folder.filePath("a.ttl")}});
        settle();
    }

    size_t count(const QString& query) const
    {
        return Library(session.library()->folder()).snapshot().select(query).count();
    }
    void focusOn(const QString& query)
    {
        session.focus().show(session.view().snapshot.select(query).ids().at(0));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        list.setFocus();
        QTest::keyClick(&list, key, modifiers);
        settle();
    }

    void answer(const QString& text)
    {
        auto* picker = window.findChildren<QDialog*>("picker").back();
        auto* field = picker->findChild<QLineEdit*>();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    /// Waits for the row; (-1, -1) if it does not come.
    QPoint placeOf(const QString& label) const
    {
        const auto found = [&] {
            return list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, label);
        };
        return QTest::qWaitFor([&] { return !found().isEmpty(); }) ? list.visualRect(found().front()).center()
                                                                   : QPoint(-1, -1);
    }
};

} // namespace

class CurationPanesSuite : public QObject {
    Q_OBJECT

private slots:
    void keysMarkCollectAndUndo()
    {
        Workplace panes;
        const QAbstractItemModelTester tester(panes.list.model());
        panes.focusOn("alpha");
        panes.press(Qt::Key_S);
        panes.press(Qt::Key_R);
        panes.press(Qt::Key_T);
        panes.answer("R&D <b>");
        panes.press(Qt::Key_C);
        panes.answer("Survey");
        QCOMPARE(panes.count("alpha is:starred is:read tag:\"R&D <b>\" in:Survey"), 1);
        panes.focusOn("beta");
        panes.press(Qt::Key_C);
        QCOMPARE(panes.count("in:Survey"), 2);
        panes.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(panes.count("in:Survey"), 1);
        QVERIFY(panes.history.redo->text().contains("Survey"));
        panes.focusOn("alpha");
        panes.press(Qt::Key_T);
        panes.answer("r");
        QCOMPARE(panes.count("is:tagged"), 0);
    }

    void rowsAreDroppedOnACollection()
    {
        Workplace panes;
        panes.collections.askForNew();
        panes.answer("Survey");
        panes.focusOn("gamma");
        QMimeData rows;
        rows.setData("application/x-carrel-publications", {});
        const QPoint place = panes.placeOf("Survey");
        QDragEnterEvent enter(place, Qt::CopyAction, &rows, Qt::LeftButton, {});
        QDragMoveEvent move(place, Qt::CopyAction, &rows, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &rows, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
            QApplication::sendEvent(panes.list.viewport(), event);
        panes.settle();
        QCOMPARE(panes.count("gamma in:Survey"), 1);
    }

    void screeningMovesOnAndCounts()
    {
        Workplace panes;
        connect(&panes.screener, &Screener::started, this, [&] { panes.focusOn("alpha"); });
        QStringList next{"beta", "gamma", "gamma"};
        connect(&panes.screener, &Screener::judged, this, [&] { panes.focusOn(next.takeFirst()); });
        panes.screener.screen->trigger();
        panes.answer("Survey");
        panes.press(Qt::Key_I);
        panes.press(Qt::Key_X);
        panes.answer("Off topic");
        panes.press(Qt::Key_X, Qt::ShiftModifier);
        QTRY_COMPARE(panes.bar.findChild<QLabel*>("screeningCounts")->text(),
                     "3 found · 3 screened · 2 excluded · 1 included");
        QCOMPARE(panes.count("alpha in:Survey"), 1);
        QCOMPARE(panes.session.user().marks(panes.session.focus().chosen().at(0)).exclusions.at(0).reason,
                 "Off topic");
    }

    void noteIsSavedOnMovingOnAndOnClosing()
    {
        Workplace panes;
        auto* note = panes.editor.findChild<QPlainTextEdit*>();
        panes.focusOn("alpha");
        panes.press(Qt::Key_N);
        QVERIFY(note->hasFocus());
        QTest::keyClicks(note, "sturdy");
        panes.focusOn("beta");
        QCOMPARE(note->toPlainText(), "");
        QTest::keyClicks(note, "brittle");
        panes.window.close();
        panes.settle();
        QCOMPARE(panes.count("(alpha note:sturdy) OR (beta note:brittle)"), 2);
        QCOMPARE(panes.count("is:starred"), 0);

        Library script(panes.session.library()->folder());
        const Snapshot seen = script.snapshot();
        script.edit(seen,
                    [&](Editor& editor) { appendToNotes(editor, seen.select("beta").ids(), "indeed"); });
        QTRY_COMPARE(note->toPlainText(), "brittle\n\nindeed");
    }

    void newHitsStayUntilTheSearchIsLeft()
    {
        Workplace panes;
        panes.session.navigation().goTo("rings");
        panes.settle();
        panes.press(Qt::Key_D, Qt::ControlModifier);
        panes.answer("Round");
        panes.import({"Alpha rings", "Beta rings", "Gamma trees", "Delta rings"});
        QTest::mouseClick(panes.list.viewport(), Qt::LeftButton, {}, panes.placeOf("1 new"));
        panes.settle();
        QCOMPARE(*panes.session.view().selection, panes.session.view().snapshot.select("delta"));
        panes.session.navigation().goTo({});
        panes.settle();
        QCOMPARE(panes.count("new:Round"), 0);
    }

    void duplicatesAreAcceptedInBulk()
    {
        Workplace panes;
        panes.import({"Alpha rings", "Alpha rings", "Gamma trees", "Gamma trees"});
        QCOMPARE(panes.count(""), 4);
        panes.identity.reviewDuplicates->trigger();
        panes.settle();
        auto* dialog = panes.window.findChild<QDialog*>("duplicates");
        QAbstractItemModel* pairs = dialog->findChild<QTableView*>()->model();
        const QAbstractItemModelTester tester(pairs);
        QTRY_COMPARE(pairs->rowCount(), 2);
        for (QPushButton* button : dialog->findChildren<QPushButton*>())
            if (button->text() == "Accept &All")
                button->click();
        QTRY_COMPARE(pairs->rowCount(), 0);
        QCOMPARE(panes.count(""), 2);
    }

    void backupIsRestoredFromTheWindow()
    {
        Workplace panes;
        panes.focusOn("alpha");
        panes.press(Qt::Key_S);
        panes.press(Qt::Key_R);
        panes.history.backups->trigger();
        auto* dialog = panes.window.findChild<QDialog*>("backups");
        QTRY_VERIFY(dialog->findChild<QTreeWidget*>()->currentItem());
        dialog->accept();
        panes.settle();
        QCOMPARE(panes.count("is:starred is:unread"), 1);
    }
};

CARREL_SUITE(CurationPanesSuite)
#include "panes_suite.moc"
