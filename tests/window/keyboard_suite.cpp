// The window without a mouse, in every language.
#include "models/library/sources/starter.h"
#include "tests/driver/open_window.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenuBar>
#include <QSettings>
#include <QTranslator>

using namespace carrel;
using test::OpenWindow;

class KeyboardSuite : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void tabGoesRoundTheWholeWindow()
    {
        OpenWindow open(defaultLibraryFolder());
        for (const auto key : {Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            open.press(Qt::CTRL | key);
            for (const auto tab : {Qt::Key_Tab, Qt::Key_Backtab}) {
                open.press(QKeySequence::Find);
                QSet<const QWidget*> reached;
                for (int presses = 0; presses == 0 || !open.search->hasFocus(); ++presses) {
                    QVERIFY2(presses < 200,
                             qPrintable(QApplication::focusWidget()->accessibleName() + " keeps it"));
                    QTest::keyClick(open.window.windowHandle(), tab);
                    reached << QApplication::focusWidget();
                }
                for (const QAbstractButton* button : open.window.findChildren<QAbstractButton*>())
                    QVERIFY2(reached.contains(button) || !button->isVisible() || !button->isEnabled() ||
                                 button->focusPolicy() == Qt::NoFocus,
                             qPrintable(button->text()));
                QVERIFY(reached.contains(&open.tables->publications()));
            }
        }
    }

    void tabGoesFromLeftToRight()
    {
        const OpenWindow open(defaultLibraryFolder());
        QStringList stops;
        for (int presses = 0; presses < 12; ++presses) {
            QTest::keyClick(open.window.windowHandle(), Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        }
        stops.removeAll(QString());
        QCOMPARE(stops, QStringList({"sources", "collections", "facets", "publications"}));
    }

    void aLetterInAMenuMarksNoPaper()
    {
        OpenWindow open(defaultLibraryFolder());
        open.press(Qt::CTRL | Qt::Key_1);
        auto* edit = open.window.menuBar()->actions().at(1)->menu<QMenu*>();
        edit->popup({});
        QTest::keyClick(edit, Qt::Key_S);
        open.settle();
        QVERIFY(!edit->isVisible());
        QVERIFY(open.session.view().snapshot.select("is:starred").empty());
    }

    void mnemonicsAreUniqueAndTheWindowFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "es", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void mnemonicsAreUniqueAndTheWindowFits()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/carrel_" + language));
        QApplication::installTranslator(&translator);
        const OpenWindow open(defaultLibraryFolder());
        QStringList clashes;
        for (const QWidget* menu : open.window.findChildren<QWidget*>()) {
            QHash<QKeySequence, QString> uses;
            for (const QAction* action : menu->inherits("QMenu") || menu->inherits("QMenuBar")
                                             ? menu->actions()
                                             : QList<QAction*>()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (uses.contains(key) && !key.isEmpty())
                    clashes << uses[key] + " and " + action->text();
                uses[key] = action->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(", ")));
        QVERIFY(open.window.minimumSizeHint().width() <= 1280 &&
                open.window.minimumSizeHint().height() <= 680);
    }

    void everyControlHasANameAndEveryShortcutOneUse()
    {
        OpenWindow open(defaultLibraryFolder());
        for (QWidget* widget : open.window.findChildren<QWidget*>()) {
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                widget->window() != &open.window || qobject_cast<QLabel*>(widget))
                continue;
            QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
            QVERIFY2(!widget->accessibleName().isEmpty() || !accessible->text(QAccessible::Name).isEmpty(),
                     qPrintable(QString(widget->metaObject()->className()) + " in " +
                                widget->parent()->metaObject()->className()));
        }
        QHash<QKeySequence, QString> uses;
        for (const QAction* action : open.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcutContext() == Qt::WindowShortcut
                                                ? action->shortcuts()
                                                : QList<QKeySequence>()) {
                QVERIFY2(!uses.contains(keys), qPrintable(uses.value(keys) + " and " + action->text()));
                uses[keys] = action->text();
            }
        }
    }
};

CARREL_SUITE(KeyboardSuite)
#include "keyboard_suite.moc"
