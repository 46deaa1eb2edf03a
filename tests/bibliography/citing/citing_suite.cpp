#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/citing.h"
#include "models/library/edits/record_entry.h"
#include "tests/support/suite.h"
#include "ui/bibliography/citer.h"
#include "ui/bibliography/mime.h"
#include "ui/bibliography/preview.h"
#include "ui/bibliography/settings_page.h"
#include "ui/record/record_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextEdit>

using namespace carrel;

class Citing : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<QWidget> m_window;
    Citer* m_citer = nullptr;

    void start()
    {
        m_window.reset();
        m_session = std::make_unique<Session>(std::make_shared<Library>(m_folder->filePath("library")));
        m_window = std::make_unique<QWidget>();
        m_citer = new Citer(*m_session, m_window.get());
        m_window->show();
        QGuiApplication::clipboard()->clear();
        settle();
    }

    void settle() { QTRY_VERIFY(m_session->loaded() && m_session->settled()); }

    void import(const QString& name)
    {
        m_session->imports().open({.paths = {FIXTURES "/" + name}});
        settle();
    }

    void exportWith(const QAction* menu, const QString& name)
    {
        menu->menu<QMenu*>()->actions().front()->trigger();
        auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(chooser);
        emit chooser->fileSelected(m_folder->filePath(name));
        chooser->reject();
        QTRY_VERIFY(QFile::exists(m_folder->filePath(name)));
    }

    const Snapshot& snapshot() const { return m_session->view().snapshot; }
    PublicationId only(const QString& query) const { return snapshot().select(query).ids().at(0); }
    static QString pasted() { return QGuiApplication::clipboard()->text(); }

    QString copied(const QString& query, const char* format)
    {
        QSignalSpy confirmed(m_session.get(), &Session::confirmed);
        m_citer->copy(snapshot().select(query).ids(), CitationFormat::named(format));
        return confirmed.wait() ? pasted() : QString();
    }

    template <class Widget>
    Widget* shown(const QString& name = {}) const
    {
        for (Widget* widget : m_window->findChildren<Widget*>())
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
                return widget;
        return nullptr;
    }

    void press(const QString& text) const
    {
        for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text().remove(u'&') == text)
                return button->click();
        QFAIL(qPrintable("no button " + text));
    }

    void save()
    {
        press("Save");
        QTRY_VERIFY(!shown<RecordDialog>());
        settle();
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder.emplace();
        start();
        import("first.ttl");
    }

    void cleanup()
    {
        m_window.reset();
        m_session.reset();
    }

    void keysLast()
    {
        QCOMPARE(copied("lazy", "latex"), "\\cite{wen2021lazy}");
        import("second.ttl");
        start();
        m_citer->setKeyPattern("{author}{year}{word}");
        QCOMPARE(copied("lazy snails", "latex"), "\\cite{wen2021lazya}");
        m_citer->setKeyPattern("{dblp}");
        QCOMPARE(copied("lazy gradients", "pandoc"), "[@wen2021lazy]");
        QCOMPARE(copied("when", "pandoc"), "[@DBLP:journals/tests/OruW20]");
    }

    void copiesBothFlavours()
    {
        QCOMPARE(copied("when", "ieee"), "M.-L. Oru and L. Wen, “When p < q & q > r,” J. Tests, 2020.");
        QVERIFY(QGuiApplication::clipboard()->mimeData()->html().contains(
            "p &lt; q &amp; q &gt; r,” <i>J. Tests</i>"));
        QVERIFY(snapshot().user.keysOf(only("when")).empty());
        QCOMPARE(copied("when OR lazy", "doi"), "10.5555/lazy");
    }

    void everyRouteGivesTheSame()
    {
        (new CitationPreview(*m_citer, m_window.get()))->show();
        const PublicationId id = only("lazy");
        m_session->focus().show(id);
        QTRY_VERIFY(shown<QTextEdit>());
        const QString previewed = shown<QTextEdit>()->toPlainText() + u'\n';
        const std::unique_ptr<QMimeData> dragged(draggedCitations(*m_session, {id}));
        QVERIFY(dragged->hasText());
        QVERIFY(m_session->library()->snapshot().user.keysOf(id).empty());

        QCOMPARE(dragged->text(), previewed);
        QTRY_VERIFY(!m_session->view().snapshot.user.keysOf(id).empty());
        m_citer->copyAction()->trigger();
        QTRY_COMPARE(pasted(), previewed);
        m_session->focus().show(id);
        exportWith(m_citer->exportAction(), "out.bib");
        QCOMPARE(QString(readFile(m_folder->filePath("out.bib"))), previewed);

        m_citer->setFormat({CitationFormat::Apa});
        QTRY_VERIFY(shown<QTextEdit>()->toPlainText().startsWith("Wen, L. (2021)."));
    }

    void allListedAreExportedWhateverIsMarked()
    {
        m_session->navigation().goTo("author:wen");
        settle();
        m_session->focus().show(only("lazy"));
        exportWith(m_citer->exportAllAction(), "all.bib");
        const size_t listed = snapshot().select("author:wen").count();
        QVERIFY(listed > 1);
        QCOMPARE(size_t(readFile(m_folder->filePath("all.bib")).count('@')), listed);
    }

    void aCancelledExportKeepsTheFile()
    {
        const QString path = m_folder->filePath("kept.bib");
        writeFile(path, "mine");
        const Progress progress;
        const Cited cited = cite(nullptr, snapshot(), {only("lazy")}, {});
        progress.stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportCitations(cited, {}, path, progress));
        QCOMPARE(readFile(path), "mine");
    }

    void offersToSetAnUnknownOrder()
    {
        m_citer->copy({only("unordered")}, {CitationFormat::Bibtex});
        QTRY_VERIFY(shown<QMessageBox>());
        QCOMPARE(pasted(), "");
        press("Set Order…");
        press("Move Down");
        save();
        QTRY_VERIFY(pasted().contains("{zell2019unordered,\n  author = {Zell, Zoe and Abel, Ada}"));
        import("first.ttl");
        QVERIFY(copied("unordered", "ieee").startsWith("Z. Zell and A. Abel"));
    }

    void correctionsLast()
    {
        m_citer->correct(only("lazy"));
        QTableWidget* names = shown<QTableWidget>("Authors");
        names->item(0, 0)->setText("Wen");
        names->item(0, 2)->setText("Lio");
        shown<QLineEdit>("Pages")->setText("3 – 9");
        shown<QLineEdit>("Citation key")->setText("Mine:1");
        shown<QLineEdit>("DOI")->setText("nonsense");
        press("Save");
        QVERIFY(shown<RecordDialog>() && m_session->settled());
        shown<QLineEdit>("DOI")->setText("https://doi.org/10.5555/other");
        save();
        import("first.ttl");
        QCOMPARE(copied("lazy", "apa"),
                 "Lio, W. (2021). Lazy Gradients. J. Tests, 3–9. https://doi.org/10.5555/other");
        QCOMPARE(copied("lazy", "latex"), "\\cite{Mine:1}");
        QVERIFY(copied("when", "ieee").startsWith("M.-L. Oru and W. Lio"));
        QCOMPARE(snapshot().select("author:=\"Lio Wen 0003\"").count(), 2);

        m_citer->correct(only("when"));
        shown<QLineEdit>("Citation key")->setText("mine:1"); // the other paper's
        press("Save");
        QVERIFY(shown<RecordDialog>() && m_session->settled());
        press("Cancel");
    }

    void entersAWebPage()
    {
        m_citer->newPublicationAction()->trigger();
        shown<QComboBox>("Type")->setCurrentIndex(int(Kind::Webpage));
        QVERIFY(QDate::fromString(shown<QLineEdit>("Accessed on")->text(), Qt::ISODate).isValid());
        shown<QLineEdit>("Accessed on")->setText("2026-11-30");
        shown<QLineEdit>("Title")->setText(" Ring  Handbook");
        shown<QLineEdit>("Web address")->setText("example.org/ring");
        shown<QLineEdit>("Names to add")->setText("Search and Rescue Lab; Velm, Joost");
        save();
        QCOMPARE(
            copied("handbook", "apa"),
            "Search and Rescue Lab & Velm, J. (n.d.). Ring Handbook. Retrieved November 30, 2026, from https://example.org/ring");
    }

    void findsTheKeysOfAManuscript()
    {
        import("second.ttl");
        const auto resolve = [&](const std::vector<std::string>& keys) {
            return citeByKeys(m_session->library().get(), m_session->library()->snapshot(), keys,
                              KeyPattern());
        };
        const CitedByKeys result = resolve({"oru2020", "wen2021lazy", "DBLP:journals/tests/Wen21", "typo"});
        QCOMPARE(result.found.publications, (std::vector{only("when"), only("gradients")}));
        QCOMPARE(result.missing, (std::vector<std::string>{"wen2021lazy", "typo"}));
        QVERIFY(m_session->library()->snapshot().user.findKey("oru2020"));
        QCOMPARE(copied("snails", "latex"), "\\cite{wen2021lazy}");
        QCOMPARE(resolve({"wen2021lazy"}).found.publications, std::vector{only("snails")});
    }

    void keepsOnlyPatternsThatWork()
    {
        (new CitingSettingsPage(*m_citer, m_window.get()))->show();
        shown<QComboBox>("Key pattern")->setCurrentText("{Author}{yy}");
        shown<QComboBox>("Key pattern")->setCurrentText("{Author}{y");
        QCOMPARE(copied("lazy", "latex"), "\\cite{Wen21}");
    }
};

CARREL_SUITE(Citing)
#include "citing_suite.moc"
