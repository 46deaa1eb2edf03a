#include "models/base/files.h"
#include "tests/support/suite.h"
#include "ui/import/import_actions.h"
#include "ui/import/import_dialog.h"
#include "ui/import/report_dialog.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace carrel;

class ImportDialogsSuite : public QObject {
    Q_OBJECT

    const QByteArray m_papers =
        "@prefix dblp: <https://dblp.org/rdf/schema#> .\n"
        "<x:a> dblp:title 'Distributed Training of Deep Neural Networks on GPU Clusters' .\n"
        "<x:b> dblp:title 'Medieval Beekeeping' .\n";

    static QAbstractButton* buttonOf(const QWidget& dialog, const QString& text)
    {
        const auto buttons = dialog.findChildren<QAbstractButton*>();
        return *std::ranges::find_if(buttons,
                                     [&](auto* each) { return each->text().remove(u'&').startsWith(text); });
    }

private slots:
    void keepsWhatIsAskedFor_data()
    {
        QTest::addColumn<size_t>("kept");
        QTest::newRow("Everything") << size_t(2);
        QTest::newRow("Only HPC") << size_t(1);
    }

    void keepsWhatIsAskedFor()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("papers.ttl"), m_papers.toStdString());
        Session session(std::make_shared<Library>(folder.filePath("library")));
        ImportDialog dialog(session, {folder.filePath("papers.ttl")});
        QVERIFY(buttonOf(dialog, "Only HPC")->isChecked());

        dialog.findChild<QLineEdit*>()->setText("topic:none-such");
        QVERIFY(!buttonOf(dialog, "Import")->isEnabled());
        buttonOf(dialog, QTest::currentDataTag())->click();
        buttonOf(dialog, "Import")->click();
        QFETCH(size_t, kept);
        QTRY_COMPARE(session.view().selection->count(), kept);
    }

    void pastedTextWithAFaultIsReported()
    {
        const QTemporaryDir folder;
        Session session(std::make_shared<Library>(folder.path()));
        QWidget window;
        auto* actions = new ImportActions(session, &window);
        QApplication::clipboard()->setText(m_papers + "<x:c d> dblp:title 'Lost' .\n");
        actions->paste()->trigger();

        QTRY_VERIFY(window.findChild<ReportDialog*>());
        QCOMPARE(session.view().selection->count(), 2);
        const QTreeWidgetItem* remark = window.findChild<QTreeWidget*>()->topLevelItem(0)->child(0);
        QCOMPARE(remark->text(0), "Skipped, line 4");
        buttonOf(window, "Copy")->click();
        QVERIFY(QApplication::clipboard()->text().contains("<x:c d>"));
    }
};

CARREL_SUITE(ImportDialogsSuite)
#include "dialogs_suite.moc"
