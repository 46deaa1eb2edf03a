// A random walk over every action, dialog and control of the window, with imports going on. It goes on past
// its steps until it has reached every action.
//
// CARREL_WALK_SEED and CARREL_WALK_STEPS make other and longer walks, which find most under the asan preset.
// Half of the steps overtake the background work, so a seed alone does not repeat a walk. With
// CARREL_WALK_PATIENT set, every step waits for the window, and QT_LOGGING_RULES=walk.debug=true prints each
// step before it is taken.
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/marks.h"
#include "models/library/edits/people.h"
#include "models/library/edits/records.h"
#include "models/library/edits/versions.h"
#include "models/library/sources/starter.h"
#include "models/session/edits.h"
#include "tests/driver/open_window.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace carrel;

Q_LOGGING_CATEGORY(walkLog, "walk", QtInfoMsg)

class Walker : public QObject {
    Q_OBJECT

public:
    Walker(test::OpenWindow& open, const QTemporaryDir& folder, unsigned seed)
        : m_open(open), m_folder(folder), m_random(seed)
    {
        for (QAction* action : open.window.findChildren<QAction*>())
            m_actions << action;

        for (const char* scheme : {"http", "https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "ignore");
    }

    ~Walker() override
    {
        for (const char* scheme : {"http", "https", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    /// Each step is queued before the last is taken, so that the walk goes on inside a menu's own event loop.
    void walk(int steps)
    {
        if (steps <= 0 && (missed().isEmpty() || steps < -mostFurtherSteps)) {
            while (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                     : QApplication::activeModalWidget())
                open->hide();
            qInfo() << "Steps past the last:" << -steps;
            finished = true;
            return;
        }

        QMetaObject::invokeMethod(this, [this, steps] { goOn(steps - 1); }, Qt::QueuedConnection);
        step();
    }

    /// The actions that the window has had from the start, and that were never triggered.
    QStringList missed() const
    {
        QStringList texts;
        for (const QPointer<QAction>& action : m_actions)
            if (action && !action->text().isEmpty() && !isQuit(action) && !m_triggered.contains(action))
                texts << action->text();
        return texts;
    }

    bool finished = false;

public slots:
    void ignore(const QUrl& /*url*/) {}

private:
    static constexpr int mostFurtherSteps = 20'000;

    static bool isQuit(const QAction* action)
    {
        return action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_Q);
    }

    void goOn(int steps)
    {
        QTimer::singleShot(0, this, [this, steps, waits = chance(2)] {
            if (qEnvironmentVariableIsSet("CARREL_WALK_PATIENT"))
                m_open.settle();
            else if (waits)
                QVERIFY(QTest::qWaitFor([this] { return m_open.session.settled(); }, 120'000));
            checkTheCursor();
            walk(steps);
        });
    }

    /// A row that alone is marked is what Details shows, unless that is an author or a venue.
    void checkTheCursor() const
    {
        const Session& session = m_open.session;
        if (m_open.settled() && session.focus().paper() && session.focus().chosen().size() == 1 &&
            session.focus().chosen().front() != session.focus().paper())
            QFAIL("Details shows another paper than the marked one");
    }

    bool chance(unsigned oneIn) { return m_random() % oneIn == 0; }

    template <class List>
    auto any(const List& list)
    {
        return list.isEmpty() ? typename List::value_type() : list[qsizetype(m_random() % list.size())];
    }

    QString anyText()
    {
        return any(QStringList{"ring", "Survey", "a", "deep learning", "<b>&\"", "(", "author:", "in:Survey",
                               "tag:a", "year:2019..", "topic:comm", "versions:all", "is:starred", "-", " ",
                               "Hoefler", "2020"});
    }

    void step()
    {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            const auto* menu = qobject_cast<QMenu*>(popup);
            if (!menu && !chance(4)) {
                poke(popup);
                return;
            }
            const QPointer<QAction> action = menu ? any(menu->actions()) : nullptr;
            popup->close();
            trigger(action);
            return;
        }
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            answer(*files);
        } else if (dialog && chance(6)) {
            dialog->close();
        } else if (dialog) {
            poke(dialog);
        } else if (QAction* fresh = anyAction(true); fresh && !chance(4)) {
            trigger(fresh);
        } else if (chance(40)) {
            const QString path = m_folder.filePath(QString("in%1.ttl").arg(m_random() % 3));
            writeFile(path,
                      test::turtleOf(test::randomRecords(m_random, 1 + m_random() % 600)).toStdString());
            m_open.window.open({path});
        } else if (chance(25)) {
            visitSomethingRare();
        } else if (chance(12)) {
            m_open.session.navigation().goTo(chance(2) ? any(QStringList{"", "in:Survey"}) : anyText());
        } else if (chance(2)) {
            trigger(anyAction(false));
        } else {
            QWidgetList windows{&m_open.window, &m_open.window};
            for (QDialog* other : m_open.window.findChildren<QDialog*>())
                windows << other;
            poke(any(windows));
        }
    }

    /// Some actions apply only to what a walk would seldom come by, or leave as it is.
    void visitSomethingRare()
    {
        Session& session = m_open.session;
        m_open.window.findChild<QSpinBox*>("leastPublications")->setValue(1 + int(m_random() % 2));
        const auto plant = [pdf = m_folder.filePath("paper.pdf"), number = m_random() % 50](Editor& editor) {
            Record own = test::paper("Toolkit " + std::to_string(number), {"Lio Wen", "Rita Mo"});
            own.order = AuthorOrder::Unknown;
            addRecord(editor, own);
            const std::vector<PublicationId> works = editor.seen().catalog().works().ids();
            const Publications first = std::span(works).first(std::min<size_t>(works.size(), 2));
            addToCollection(editor, first, "Survey");
            linkPdf(editor, first, pdf);
            if (first.size() == 2)
                linkVersions(editor, pairsAmong(editor.seen().catalog(), first));
            for (const PublicationId id : first)
                if (const auto people = editor.seen().catalog().authors(id); people.size() > 1)
                    joinPeople(editor, people[0], people[1]);
        };
        const auto visit = [&session, choice = m_random() % 4, place = m_random()] {
            const Snapshot& now = session.view().snapshot;
            session.navigation().goTo(choice == 0 ? "in:Survey" : "");
            const std::vector<PublicationId> found =
                choice == 1 ? now.select("is:own").ids() : now.select("is:pdf versions:all").ids();
            if (const auto& joined = now.user.people().samePeople; choice == 2 && !joined.empty())
                session.focus().show(subjectAt(now.catalog, "person:" + qt(joined.front().second)));
            else if (!found.empty())
                session.focus().show(found[place % found.size()]);
        };
        makeEdit(session, plant, {this, visit});
    }

    /// Of those that are enabled, or only of those among them that were not reached yet.
    QAction* anyAction(bool unreached)
    {
        QList<QAction*> actions = m_open.window.findChildren<QAction*>();
        actions.removeIf([&](const QAction* one) {
            return !one->isEnabled() || isQuit(one) ||
                   (unreached && (m_triggered.contains(one) || !m_actions.contains(one)));
        });
        return any(actions);
    }

    void trigger(QAction* action)
    {
        if (!action || !action->isEnabled() || isQuit(action))
            return;
        qCDebug(walkLog) << "action" << action->text();
        m_triggered << action;
        action->trigger();
    }

    /// Never with a path outside the walk's own folder.
    void answer(QFileDialog& dialog)
    {
        const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
        const QString path = m_folder.filePath(saving ? "out." + dialog.defaultSuffix()
                                                      : any(QDir(m_folder.path()).entryList(QDir::Files)));
        if (chance(4) || path.endsWith(u'/')) {
            dialog.reject();
            return;
        }
        dialog.hide();
        emit dialog.filesSelected({path});
        emit dialog.fileSelected(path);
        dialog.deleteLater();
    }

    void poke(QWidget* top)
    {
        QWidgetList widgets = top->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* one) {
            return !one->isVisible() || !one->isEnabled() || one->size().isEmpty() ||
                   one->inherits("QMenuBar");
        });
        const QPointer<QWidget> widget = any(widgets);
        if (!widget)
            return;
        qCDebug(walkLog) << "widget" << widget->metaObject()->className() << widget->accessibleName();
        const QPoint at(int(m_random() % widget->width()), int(m_random() % widget->height()));
        if (auto* combo = qobject_cast<QComboBox*>(widget); combo && combo->count() > 0) {
            combo->setCurrentIndex(int(m_random() % combo->count()));
        } else if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
        } else if (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit")) {
            widget->setFocus();
            QTest::keyClicks(widget, anyText());
            if (widget && chance(2))
                QTest::keyClick(widget, Qt::Key_Return);
        } else if (chance(4)) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget->mapToGlobal(at));
            QApplication::sendEvent(widget, &event);
        } else if (chance(3)) {
            widget->setFocus();
            QTest::keyClick(widget, any(QList{Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_End,
                                              Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Tab}));
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, chance(4) ? Qt::ShiftModifier : Qt::NoModifier, at);
        }
    }

    test::OpenWindow& m_open;
    const QTemporaryDir& m_folder;
    std::mt19937 m_random;
    QList<QPointer<QAction>> m_actions;
    QSet<const QAction*> m_triggered; ///< never dereferenced
};

class WalkSuite : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaks()
    {
        QSettings().clear();
        const QTemporaryDir folder;
        const QTemporaryDir library;
        const QString before = QDir::currentPath();
        QDir::setCurrent(folder.path());
        Sources(library.path()).import(std::array{starterCollection()}, {}, {});
        writeFile(folder.filePath("paper.pdf"), "%PDF");
        const int steps = std::max(1'500, qEnvironmentVariableIntValue("CARREL_WALK_STEPS"));
        {
            test::OpenWindow open(library.path());
            Walker walker(open, folder, qEnvironmentVariableIntValue("CARREL_WALK_SEED"));
            walker.walk(steps);
            QEventLoop loop;
            QTimer watch;
            connect(&watch, &QTimer::timeout, &loop, [&] {
                if (walker.finished)
                    loop.quit();
            });
            watch.start(20);
            loop.exec();
            QVERIFY2(walker.missed().isEmpty(), qPrintable("Not reached: " + walker.missed().join(" | ")));
            QVERIFY(QTest::qWaitFor([&] { return open.session.settled(); }, 120'000));
            // What the window shows is what a new process would find.
            open.session.navigation().goTo({});
            QTRY_COMPARE(open.session.view().selection->count(),
                         Library(library.path()).snapshot().select({}).count());
        }
        QDir::setCurrent(before);
        QSettings().clear(); // it may have chosen another language
    }
};

CARREL_SUITE(WalkSuite)
#include "walk_suite.moc"
