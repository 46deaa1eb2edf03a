// A catalog that turns out to be damaged while the window is open. An exception that reached Qt would end
// these tests, as they run in a plain QApplication.
#include "models/base/file_lock.h"
#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/session/publication_model.h"
#include "tests/driver/open_window.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>
#include <QtEndian>

using namespace carrel;
using test::OpenWindow;

class DamageSuite : public QObject {
    Q_OBJECT

    static constexpr int papers = 8'000;
    std::optional<QTemporaryDir> m_folder;

    QString library() const { return m_folder->filePath("library"); }
    QFileInfoList catalogs() const { return QDir(library()).entryInfoList({"*.catalog"}); }

    QFileInfoList recordFiles() const { return QDir(library() + "/sources").entryInfoList({"*.records"}); }

    /// Inverts the checksums of the packs in place, so that every block fails that the open window has not
    /// read yet. To do so again mends them.
    static void invertChecksums(const QFileInfoList& packs)
    {
        constexpr qint64 footerSize = 32; // it starts with the size of the data, which the checksums follow
        constexpr qint64 blockSize = 4'096;
        QVERIFY(!packs.isEmpty());
        for (const QFileInfo& pack : packs) {
            QFile file(pack.filePath());
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() - footerSize));
            const auto dataSize = qFromLittleEndian<qint64>(file.read(sizeof(qint64)).constData());
            const qint64 blocks = (dataSize + blockSize - 1) / blockSize;
            QVERIFY(file.seek(dataSize));
            QByteArray checksums = file.read(blocks * qint64(sizeof(quint64)));
            for (char& byte : checksums)
                byte = char(~byte);
            QVERIFY(file.seek(dataSize));
            file.write(checksums);
        }
    }

    /// A rebuild waits for as long as this is held.
    QString lockPath() const { return library() + "/sources.lock"; }

    static void closeDialogs()
    {
        QCoreApplication::processEvents();
        while (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
    }

    static void useEverything(OpenWindow& open)
    {
        for (const Qt::Key tab : {Qt::Key_2, Qt::Key_3, Qt::Key_5, Qt::Key_6, Qt::Key_4, Qt::Key_1}) {
            QTest::keyClick(open.window.windowHandle(), tab, Qt::ControlModifier);
            QCoreApplication::processEvents();
            open.window.grab();
        }
        for (const Subject subject :
             {Subject(PersonId(1)), Subject(VenueId(1)), Subject(PublicationId(papers / 2))}) {
            open.session.visit(subject);
            open.session.navigation().goBack();
            open.session.focus().show(subject);
            for (const char* label :
                 {"Tag", "Correct Record", "Same Author As", "Complete This Record", "Review Duplicates"}) {
                open.action(label)->trigger();
                closeDialogs();
            }
        }
        for (const char* link :
             {"visit:person%3ALio%20Wen", "network:person%3ALio%20Wen", "visit:doi%3A10.1%2Fx"})
            open.details->follow(link);
        open.window.grab();
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder.emplace();
        std::mt19937 random(3);
        const Input input{"many.ttl", {}, test::turtleOf(test::randomRecords(random, papers))};
        Library(library()).import({&input, 1});
        // The window opens on a query with no hits, so that it has read next to nothing when the damage
        // comes.
        QSettings().setValue("window/library", library());
        QSettings().setValue("window/query", "year:1000");
    }

    void theWindowGoesOnAndTheCatalogIsRebuilt()
    {
        OpenWindow open(library());
        const QSignalSpy failures(&UnheardFailures::instance(), &UnheardFailures::failed);
        const Catalog whole = Library(library()).snapshot().catalog;
        const int rows = int(whole.works().count());
        const QString firstTitle = qt(withoutFinalStop(whole.title(whole.works().ids().front())));
        {
            const FileLock lock(lockPath());
            invertChecksums(catalogs() + recordFiles());
            open.session.navigation().goTo({});
            QTRY_VERIFY(open.hasRows());
            PublicationTable& table = open.tables->publications();
            for (int row = 0; row < rows; row += rows / 20) {
                table.rowCursor().moveTo(row);
                table.scrollTo(table.currentIndex());
                open.window.grab();
            }
            QVERIFY(!failures.isEmpty());
            QVERIFY(open.column(PublicationModel::Title).contains(QString()));
            QTRY_VERIFY(open.window.findChild<QToolButton*>("cancel")->isVisible());
            invertChecksums(recordFiles()); // which the catalog is rebuilt from
        }
        open.settle();
        QCOMPARE(open.listing().size(), rows);
        QCOMPARE(open.column(PublicationModel::Title).front(), firstTitle);
        QVERIFY(!open.column(PublicationModel::Title).contains(QString()));
    }

    void everyPaneAndActionSurvives()
    {
        OpenWindow open(library());
        const QSignalSpy failures(&UnheardFailures::instance(), &UnheardFailures::failed);
        {
            const FileLock lock(lockPath());
            invertChecksums(catalogs() + recordFiles());
            useEverything(open);
            open.session.navigation().goTo({});
            QTRY_VERIFY(open.hasRows());
            useEverything(open);
            QVERIFY(!failures.isEmpty());
            QTRY_VERIFY(open.window.findChild<QToolButton*>("cancel")->isVisible());
            invertChecksums(recordFiles());
        }
        closeDialogs();
        open.choose({});
        QCOMPARE(size_t(open.listing().size()), Library(library()).snapshot().catalog.works().count());
    }

    void theOldSnapshotIsBrowsedWhileARebuildRuns()
    {
        OpenWindow open(library());
        const size_t hits = Library(library()).snapshot().select("ring").count();
        open.session.view().snapshot.select("ring"); // so that these blocks are known to be whole
        const FileLock lock(lockPath());
        invertChecksums(catalogs() + recordFiles());
        open.session.focus().show(PublicationId(papers / 2));
        auto* cancel = open.window.findChild<QToolButton*>("cancel");
        QTRY_VERIFY(cancel->isVisible());

        open.search->selectAll();
        QTest::keyClicks(open.search, "ring");
        QTRY_VERIFY(open.hasRows());
        QCOMPARE(size_t(open.listing().size()), hits);
        QVERIFY(open.session.state().loading().busy());

        Library& edited = *open.session.library();
        edited.edit({}, [](Editor& editor) { editor.set({1, Property::TagName}, "made meanwhile"); });
        QVERIFY(edited.wasChanged());

        cancel->click();
        QTRY_VERIFY(open.window.findChild<QToolButton*>("resume")->isVisible());
        QCOMPARE(size_t(open.listing().size()), hits);
    }

    void theWindowFoldsItsCatalogAndKeepsItsPlace()
    {
        OpenWindow open(library());
        open.choose("ring");
        const Record subject = open.session.catalog().record(open.session.focus().paper().value());
        std::mt19937 random(4);
        qsizetype mostFiles = 0;
        for (int number = 0; number < 6; ++number) {
            std::vector<Record> records = test::randomRecords(random, 190);
            for (Record& record : records)
                record.key.append(1, '-').append(std::to_string(number));
            const Input input{QString("more%1.ttl").arg(number), {}, test::turtleOf(records)};
            open.session.library()->import({&input, 1});
            mostFiles = std::max(mostFiles, catalogs().size());
        }
        QVERIFY(mostFiles > 1);
        QTRY_COMPARE_WITH_TIMEOUT(catalogs().size(), 1, 120'000);
        const size_t hits = Library(library()).snapshot().select("ring").count();
        QTRY_COMPARE(size_t(open.listing().size()), hits);
        open.settle();
        QVERIFY(open.session.catalog().record(open.session.focus().paper().value()) == subject);
    }

    void aRebuildAtTheStartCanBeCancelledAndResumed()
    {
        for (const QFileInfo& catalog : catalogs())
            QVERIFY(QFile::remove(catalog.filePath()));
        std::optional<FileLock> lock(lockPath());
        const test::ShownWindow shown(std::make_shared<Library>(library()), {1280, 720});
        auto* cancel = shown.window.findChild<QToolButton*>("cancel");
        auto* resume = shown.window.findChild<QToolButton*>("resume");
        QTRY_VERIFY(cancel->isVisible());
        cancel->click();
        QTRY_VERIFY(resume->isVisible());
        QVERIFY(!cancel->isVisible());
        QVERIFY(!shown.session.loaded());

        lock.reset();
        resume->click();
        QTRY_VERIFY_WITH_TIMEOUT(shown.settled(), 120'000);
        QVERIFY(!shown.session.catalog().works().empty());
        QTRY_VERIFY(!resume->isVisible());
    }
};

CARREL_SUITE(DamageSuite)
#include "damage_suite.moc"
#include "models/library/work/editor.h"
