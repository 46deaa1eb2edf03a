#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/lists.h"
#include "tests/support/suite.h"
#include "ui/search/topics/field_actions.h"
#include "ui/search/topics/related_papers.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace carrel;

namespace {

template <class Widget>
Widget* widgetNamed(const QWidget& parent, const QString& name)
{
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name && widget->isVisible())
            return widget;
    }
    return nullptr;
}

bool showsText(const QWidget& parent, const QString& text)
{
    return std::ranges::any_of(parent.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

/// A window on the starter collection.
struct Desk {
    Desk()
    {
        const std::vector<Input> starter{{.name = "starter.ttl", .bytes = readFile(":/starter.ttl")}};
        library->sources().import(starter, {}, {});
        window.show();
    }

    void collect(const QString& name, const QString& query) const
    {
        const Snapshot snapshot = library->snapshot();
        library->edit(snapshot,
                      [&](Editor& editor) { addToCollection(editor, snapshot.select(query).ids(), name); });
    }

    size_t count(const QString& query) const { return library->snapshot().select(query).count(); }

    QTemporaryDir folder;
    std::shared_ptr<Library> library = std::make_shared<Library>(folder.path());
    Session session{library};
    QWidget window;
    FieldActions actions{session, &window};
};

} // namespace

class DialogsSuite : public QObject {
    Q_OBJECT

private slots:
    void starterCollectionIsWholeAndCoversEveryTopic()
    {
        const Desk desk;
        const Snapshot snapshot = desk.library->snapshot();
        QCOMPARE(snapshot.catalog.works().count(), size_t(readFile(":/starter.ttl").count("dblp:title")));
        for (const PublicationId id : snapshot.catalog.works().ids()) {
            const Record record = snapshot.catalog.record(id);
            QVERIFY2(record.year > 2000 && record.order == AuthorOrder::Known && !record.venueTitle.empty(),
                     record.title.c_str());
        }
        for (const Topic* topic : snapshot.topics.definitions().facets())
            QVERIFY2(desk.count(topic->term()) >= 5, topic->name.c_str());
    }

    void relatedPapersFollowTheSubjectAndLeadOn()
    {
        Desk desk;
        RelatedPapers related(desk.session);
        QTRY_VERIFY(desk.session.settled() && desk.session.catalog().publicationCount() > 0);
        const Snapshot snapshot = desk.session.view().snapshot;
        desk.session.focus().show(snapshot.select("title:gpipe").ids().at(0));
        related.show();
        const QString title = "PipeDream: generalized pipeline parallelism for DNN training";
        QTRY_VERIFY(widgetNamed<QLabel>(related, title));
        QVERIFY(showsText(related, "“pipeline parallelism”"));
        emit widgetNamed<QLabel>(related, title)->linkActivated({});
        QVERIFY(desk.session.focus().subject() == Subject(snapshot.select("title:pipedream").ids().at(0)));
        QTRY_VERIFY(showsText(related, "GPipe"));
        QVERIFY(!widgetNamed<QLabel>(related, title));
    }

    void suggestionsAreAddedExcludedAndUndone()
    {
        Desk desk;
        desk.collect("A first", "title:eyeriss");
        desk.collect("Pipes", "title:(gpipe OR pipedream)");
        desk.session.navigation().goTo("in:Pipes");
        QTRY_COMPARE(desk.session.view().selection->count(), 2U);
        desk.actions.moreLikeAction()->trigger();
        QCOMPARE(desk.window.findChild<QComboBox*>()->currentText(), "Pipes");
        auto* list = desk.window.findChild<QListWidget*>();
        QTRY_COMPARE(list->count(), 50);
        QVERIFY(QTest::qWaitForWindowActive(list->window()));
        const QString added = list->item(0)->text();
        const QString excluded = list->item(1)->text();
        const QString next = list->item(2)->text();

        QTest::keyClick(list, Qt::Key_I);
        QTest::keyClick(list, Qt::Key_X);
        auto* reason = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(reason, "Off topic");
        QTest::keyClick(reason, Qt::Key_Return);
        list->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(list->window()));

        QTRY_COMPARE(desk.count("excluded:Pipes reason:off " + fieldTerm("title", excluded)), 1U);
        QCOMPARE(desk.count("in:Pipes " + fieldTerm("title", added)), 1U);
        QTRY_VERIFY(desk.session.settled() && list->count() == 50);
        QVERIFY(list->findItems(added, Qt::MatchExactly).isEmpty());
        QVERIFY(list->findItems(excluded, Qt::MatchExactly).isEmpty());

        QCOMPARE(list->currentRow(), 0);
        QCOMPARE(list->currentItem()->text(), next);

        QTest::keySequence(list, QKeySequence::Undo);
        QTRY_COMPARE(list->findItems(excluded, Qt::MatchExactly).size(), 1);
    }

    void suggestionsSayWhatIsMissing()
    {
        Desk desk;
        desk.actions.moreLikeAction()->trigger();
        QTRY_VERIFY(showsText(desk.window, "No collections yet"));
        desk.collect("Bare", "title:gardening");
        QTRY_VERIFY(showsText(desk.window, "This collection is empty"));
    }

    void topicsAreEditedCheckedAndSaved()
    {
        Desk desk;
        QTRY_VERIFY(desk.session.settled() && desk.session.catalog().publicationCount() > 0);
        desk.actions.topicsAction()->trigger();
        auto* own = widgetNamed<QPlainTextEdit>(desk.window, "Your definitions");
        auto* topics = desk.window.findChild<QTreeWidget*>();
        QPushButton* save = desk.window.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);

        own->setPlainText("\ntopic zeros Zeros\n  topic:zeros");
        QTRY_VERIFY(showsText(desk.window, "Line 2: “zeros” depends on itself"));
        QVERIFY(!save->isEnabled());
        QTest::keyClick(own, Qt::Key_Escape);
        desk.window.findChild<QMessageBox*>()->button(QMessageBox::Cancel)->click();
        QVERIFY(own->isVisible());

        own->setPlainText("topic zeros Zeros\n  title:zero author:rajbhandari");
        QTRY_COMPARE(topics->findItems("Zeros (yours)", Qt::MatchExactly).size(), 1);
        QCOMPARE(topics->findItems("Zeros (yours)", Qt::MatchExactly).at(0)->text(1), "3");
        save->click();
        desk.session.navigation().goTo("topic:zeros");
        QTRY_COMPARE(desk.session.view().selection->count(), 3U);
    }
};

CARREL_SUITE(DialogsSuite)
#include "dialogs_suite.moc"
