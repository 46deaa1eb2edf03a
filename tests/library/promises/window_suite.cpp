// The same promises in the window, while commands and sync tools change its library.
#include "models/base/files.h"
#include "models/library/work/database.h"
#include "tests/driver/open_window.h"
#include "tests/library/promises/console.h"
#include "tests/support/suite.h"
#include "ui/bibliography/mime.h"

#include <QDialog>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTableView>
#include <QTreeWidget>

using namespace carrel;
using namespace carrel::test;

class WindowPromisesSuite : public QObject {
    Q_OBJECT

    const Citation m_rings{"rings", "Lazy Sparse Gradients on Rings"};
    const Citation m_trees{"trees", "Dense Updates for Fat Trees", "Marrin, Odo"};

    static void click(const QWidget* dialog, const QString& start)
    {
        for (QPushButton* button : dialog->findChildren<QPushButton*>())
            if (button->text().startsWith(start))
                return button->click();
        QFAIL(qPrintable("no button " + start));
    }

    static QPlainTextEdit* startNoteOn(OpenWindow& open, const QString& query)
    {
        open.type(query);
        open.press(Qt::Key_Down);
        open.press(Qt::Key_N);
        return open.window.findChild<QPlainTextEdit*>("note");
    }

private slots:
    void init() { QSettings().clear(); }

    void typingOnAfterEnterEditsNothing()
    {
        const Console console;
        console.import("a.bib", {m_rings});
        OpenWindow open(console.path("library"));
        open.type("lazy sparse");
        open.press(Qt::Key_Return);
        for (const char key : std::string(" rings"))
            QTest::keyClick(open.window.windowHandle(), key);
        open.settle();
        QCOMPARE(open.search->text(), "lazy sparse rings");
        QVERIFY(!QFile::exists(console.path("library/user.sqlite")));
    }

    void aNoteIsSavedWhileItsSourceIsRemoved()
    {
        const Console console;
        console.import("a.bib", {m_rings});
        console.import("b.bib", {m_trees});
        OpenWindow open(console.path("library"));
        QPlainTextEdit* note = startNoteOn(open, "year:2020");
        const QString title =
            QString::fromUtf8(open.session.catalog().title(open.session.focus().paper().value()));
        console.does(title == m_rings.title ? "source remove a.bib" : "source remove b.bib");
        QTest::keyClicks(note, "still");
        QTRY_COMPARE(open.session.view().snapshot.sources.size(), 1U);
        open.settle();
        QVERIFY(note->hasFocus());
        QTest::keyClicks(note, " here");
        open.window.close();
        QTRY_VERIFY(!open.window.isVisible());
        QCOMPARE(console.titles("note:still note:here"), QStringList{title});
    }

    void aSwappedFileIsReloadedAndTheOtherSideOffered()
    {
        const Console console;
        console.import("a.bib", {m_rings, m_trees});
        console.does("collection create Survey");
        console.copyFolder("library", "laptop");
        console.does({"mark note Desk rings", "mark note Laptop trees --library laptop"});
        OpenWindow open(console.path("library"));
        QPlainTextEdit* note = startNoteOn(open, "rings");
        writeFile(console.path("library/user.sqlite"), console.read("laptop/user.sqlite").toStdString());
        QTest::keyClicks(note, " work");
        QTRY_VERIFY(open.window.findChild<QDialog*>("strays"));
        click(open.window.findChild<QDialog*>("strays"), "&Merge");
        open.settle();
        QTRY_COMPARE(console.count("rings note:desk note:work"), 1);
        QCOMPARE(console.values("note", "trees"), QStringList{"Laptop"});
    }

    void damageLeadsToTheBackups()
    {
        const Console console;
        console.import("a.bib", {m_rings});
        console.does("mark star rings");
        console.write("library/user.sqlite", QString());
        const OpenWindow open(console.path("library"));
        const auto* dialog = open.window.findChild<QDialog*>("backups");
        QVERIFY(dialog);
        QTRY_VERIFY(dialog->findChild<QTreeWidget*>()->currentItem());
        click(dialog, "&Restore");
        open.settle();
        QCOMPARE(open.session.view().snapshot.select("is:starred").count(), 1U);
    }

    void theReportLeadsToThePairsAndTheirEvidence()
    {
        const Console console;
        console.import("a.bib", {m_rings});
        console.write("b.bib", std::vector{Citation{"late", m_rings.title, m_rings.authors, 2021}});
        OpenWindow open(console.path("library"));
        open.window.open({console.path("b.bib")});
        QTRY_VERIFY(open.window.findChild<QDialog*>());
        click(open.window.findChild<QDialog*>(), "&Review 1 Possible Duplicate");
        open.settle();
        const auto* pairs = open.window.findChild<QDialog*>("duplicates")->findChild<QTableView*>()->model();
        QTRY_COMPARE(pairs->rowCount(), 1);
        QCOMPARE(pairs->index(0, 2).data().toString(),
                 "Differs: year (2020 / 2021)\nSame: title, authors, venue");
    }

    void theWindowGoesOnWhileAnotherProcessHoldsTheDatabase()
    {
        const Console console;
        console.does({R"(record add "title=Rings of One Kind" "authors=Lio Wen" year=2020)"});
        OpenWindow open(console.path("library"));
        std::optional<Database> writer(console.path("library/user.sqlite"));
        writer->run("BEGIN EXCLUSIVE");
        const std::unique_ptr<QMimeData> dragged(
            draggedCitations(open.session, open.session.catalog().works().ids()));
        QVERIFY(dragged->text().contains("wen2020rings"));
        open.window.close();
        QVERIFY(open.window.isVisible());
        writer.reset();
        QTRY_VERIFY(!open.window.isVisible());
        QCOMPARE(console.count("key:wen2020rings"), 1);
    }

    void aSignalEndsTheWindowInGoodOrder()
    {
        const Console console;
        console.write("a.bib", std::vector{m_rings});
        QProcess window;
        window.start(QCoreApplication::applicationDirPath() + "/carrel",
                     {"--library", console.path("library"), console.path("a.bib")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(console.path("library/sources.json")), 60'000);
        window.terminate();
        QVERIFY(window.waitForFinished(60'000));
        QCOMPARE(std::pair(window.exitStatus(), window.exitCode()), std::pair(QProcess::NormalExit, 0));
    }

    void aFailureThatNobodyListensToIsShown()
    {
        const Console console;
        const OpenWindow open(console.path("library"));
        Job job;
        job.start([](const Progress&) { throw Error("The disk is on fire"); }, [] {});
        QTRY_COMPARE(open.window.findChild<QLabel*>("confirmation")->text(), "The disk is on fire");
    }
};

CARREL_SUITE(WindowPromisesSuite)
#include "window_suite.moc"
