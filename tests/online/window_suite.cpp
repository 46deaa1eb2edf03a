#include "models/online/endpoint.h"
#include "tests/online/servers.h"
#include "tests/support/suite.h"
#include "ui/online/dialog.h"
#include "ui/online/fetcher.h"
#include "ui/online/settings_page.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace carrel;
using namespace carrel::test;

namespace {

struct Window {
    QTemporaryDir folder;
    Session session{std::make_shared<Library>(folder.path())};
    QWidget widget;
    Fetcher* fetcher = new Fetcher(session, &widget);

    const std::vector<Source>& sources() const { return session.view().snapshot.sources; }
    size_t works() const { return session.catalog().works().count(); }

    /// Fills in the dialog and presses Enter. False if that did not close it.
    bool get(int way, const QString& text, const QString& years = {})
    {
        fetcher->getAction()->trigger();
        auto* dialog = widget.findChildren<FetchDialog*>().last();
        dialog->findChild<QComboBox*>()->setCurrentIndex(way);
        dialog->findChild<QLineEdit*>("text")->setText(text);
        dialog->findChild<QLineEdit*>("years")->setText(years);
        QTest::keyClick(dialog, Qt::Key_Return);
        const bool accepted = dialog->result() == QDialog::Accepted;
        dialog->close();
        return accepted;
    }
};

void aimAt(const QString& address)
{
    qputenv("CARREL_SPARQL_ENDPOINT", address.toUtf8());
}

} // namespace

class FetchWindowSuite : public QObject {
    Q_OBJECT

    std::unique_ptr<Engine> m_engine;

private slots:
    void initTestCase()
    {
        m_engine = std::make_unique<Engine>();
        QVERIFY(m_engine->started());
    }
    void init() { aimAt(m_engine->address()); }
    void cleanupTestCase()
    {
        aimAt("off");
        m_engine.reset();
    }

    void getsAVenueAndRefreshesIt()
    {
        Window window;
        QVERIFY(!window.get(1, ""));
        QVERIFY(!window.get(1, "SC", "last year"));
        QVERIFY(window.get(1, "SC", "2021.."));
        QTRY_COMPARE_WITH_TIMEOUT(window.works(), 2U, 60'000);
        const Source source = window.sources().front();
        QCOMPARE(source.name, "dblp: SC, 2021–");
        QVERIFY(Fetcher::canRefresh(source));

        const ScriptedServer broken({httpReply(200, "<html>")});
        aimAt(broken.address());
        const QByteArray revision = window.session.library()->revision();
        const QSignalSpy failures(&window.session, &Session::failed);
        window.fetcher->refresh(source);
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(window.session.library()->revision(), revision);

        const Engine later({FIXTURES "/later.ttl"});
        aimAt(later.address());
        window.fetcher->refresh(source);
        QTRY_COMPARE_WITH_TIMEOUT(window.works(), 3U, 60'000);
        QCOMPARE(window.sources().size(), 1U);
    }

    void getsTheField()
    {
        Window window;
        QVERIFY(window.get(0, {}));
        QTRY_COMPARE_WITH_TIMEOUT(window.works(), 4U, 60'000);
        QCOMPARE(window.sources().front().filter, "topic:hpc-dl");
    }

    void completesARecord()
    {
        Window window;
        window.session.imports().import({"unordered.ttl", FIXTURES "/unordered.ttl"});
        QTRY_COMPARE(window.works(), 1U);
        const auto only = [&] { return window.session.catalog().works().ids().front(); };
        QVERIFY(!window.fetcher->completeAction()->isEnabled());
        window.session.focus().show(only());
        QVERIFY(window.fetcher->completeAction()->isEnabled());
        window.fetcher->completeAction()->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(window.sources().size(), 2U, 60'000);

        QCOMPARE(window.works(), 1U);
        const Record record = window.session.catalog().record(only());
        QCOMPARE(record.order, AuthorOrder::Known);
        QCOMPARE(record.authors.size(), 3U);
        QVERIFY(record.authors[1].name == "Rita Mo");
        window.session.focus().show(only());
        QVERIFY(!window.fetcher->completeAction()->isEnabled());
        QCOMPARE(std::ranges::count_if(window.sources(), Fetcher::canRefresh), 1);
    }

    void storesOnlyAUsableEndpoint()
    {
        const FetchSettingsPage page;
        auto* address = page.findChild<QLineEdit*>();
        QCOMPARE(address->text(), dblpEndpointAddress());
        address->setText(m_engine->address("mine"));
        address->setText("no address");
        QCOMPARE(storedEndpointAddress(), m_engine->address("mine"));
        QCOMPARE(currentEndpointAddress(), m_engine->address());
        address->clear();
        QCOMPARE(storedEndpointAddress(), dblpEndpointAddress());
    }
};

CARREL_SUITE(FetchWindowSuite)
#include "window_suite.moc"
