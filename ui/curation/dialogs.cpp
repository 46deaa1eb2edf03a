#include "ui/curation/dialogs.h"

#include "models/base/error.h"
#include "models/citation/format.h"
#include "models/curation/restoring.h"
#include "models/sharing/bibliography.h"
#include "models/sharing/sharing.h"
#include "ui/curation/curation.h"
#include "ui/kit/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace carrel {
namespace {

QDialog* makeDialog(QWidget* parent, const char* name, const QString& title)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle(title);
    return dialog;
}

/// Gives the button that accepts.
QPushButton* addButtons(QDialog* dialog, const QString& accept)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons->addButton(accept, QDialogButtonBox::AcceptRole);
}

QString fileNameFor(QString collection, const QString& suffix)
{
    return collection.replace(u'/', u'-').replace(u' ', u'-') + u'.' + suffix;
}

void exportAs(Curation& curation, const CollectionExport& request, const QString& label,
              const QString& suffix)
{
    Session& session = curation.session();
    const auto write = [&session, request](const QString& path) {
        CollectionExport whole = request;
        whole.path = path;
        session.run(
            Tr::tr("Exporting the collection"),
            [library = session.library(), whole](const Progress& progress) {
                return exportCollection(*library, whole, progress);
            },
            [&session](size_t count) {
                session.confirm(Tr::tr("Exported %Ln paper(s)", nullptr, int(count)));
            });
    };
    askSavePath(curation.window(), Tr::tr("Export Collection"), fileNameFor(request.collection, suffix),
                {QString("%1 (*.%2)").arg(label, suffix)}, write);
}

} // namespace

void askOpenPath(QWidget* parent, const QString& title, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, chosen);
    showDialog(dialog);
}

void showExport(Curation& curation, const QString& collection)
{
    QDialog* dialog = makeDialog(curation.window(), "exportCollection", Tr::tr("Export Collection"));
    auto* collections = new QComboBox;
    for (const Collection& one : curation.user().subtree(0))
        collections->addItem(one.name);
    collections->setCurrentText(collection);
    auto* formats = new QComboBox;
    formats->addItem(Tr::tr("Turtle, to share with Carrel users"), QStringList{"turtle", "ttl"});
    formats->addItem(Tr::tr("Markdown reading list"), QStringList{"markdown", "md"});
    formats->addItem(Tr::tr("CSV table"), QStringList{"csv", "csv"});
    const int ownFormats = formats->count();
    for (const CitationFormat& format : CitationFormat::builtIn())
        if (format.kind != CitationFormat::Markdown)
            formats->addItem(format.label(), QStringList{format.name(), format.suffix()});
    auto* notes = new QCheckBox(Tr::tr("With my &notes"));
    auto* excluded = new QCheckBox(Tr::tr("With the e&xcluded papers"));
    const auto offerOptions = [=](int format) {
        notes->setEnabled(format < ownFormats);
        excluded->setEnabled(format > 0 && format < ownFormats);
        excluded->setChecked(format == 0);
    };
    offerOptions(0);
    QObject::connect(formats, &QComboBox::currentIndexChanged, dialog, offerOptions);

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Collection:"), collections);
    form->addRow(Tr::tr("&Format:"), formats);
    form->addRow(QString(), notes);
    form->addRow(QString(), excluded);
    (new QVBoxLayout(dialog))->addLayout(form);
    addButtons(dialog, Tr::tr("&Export…"));
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, &curation] {
        const QStringList format = formats->currentData().toStringList();
        exportAs(curation,
                 {collections->currentText(), {}, format[0], notes->isChecked(), excluded->isChecked()},
                 formats->currentText(), format[1]);
    });
    showDialog(dialog);
}

void askForBibliography(Curation& curation, const QString& collection)
{
    Session& session = curation.session();
    const QString title = Tr::tr("Keeping a BibTeX File Up to Date");
    askSavePath(curation.window(), title, fileNameFor(collection, "bib"), {"BibTeX (*.bib)"},
                [=, &session](const QString& path) {
                    session.edit(
                        title,
                        [=, library = session.library()](const Progress& progress) {
                            return linkBibliography(*library, collection, path, progress).title;
                        },
                        [&session](const QString& done) { session.confirm(done); });
                });
}

void showClashes(QWidget* parent, const MergeReport& report)
{
    QDialog* dialog = makeDialog(parent, "clashes", Tr::tr("Import Collection"));
    auto* list = new QPlainTextEdit(report.clashes.join("\n\n"));
    list->setReadOnly(true);
    list->setAccessibleName(Tr::tr("Disagreements"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(report.summary()));
    layout->addWidget(makeLabel(Tr::tr("Where the file disagrees with your library, yours was kept:")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(620, 380);
    showDialog(dialog);
}

void showBackups(Curation& curation)
{
    Session& session = curation.session();
    const std::vector<Backup> backups = backupsIn(session.library()->folder());
    QDialog* dialog = makeDialog(curation.window(), "backups", Tr::tr("Restore Backup"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Backups"));
    list->setHeaderLabels({Tr::tr("Made"), Tr::tr("Holds")});
    list->setRootIsDecorated(false);
    for (const Backup& backup : backups)
        new QTreeWidgetItem(list, {QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat)});
    list->setCurrentItem(list->topLevelItem(0));
    list->setColumnWidth(0, list->fontMetrics().averageCharWidth() * 24);
    const auto describe = [backups](const Progress& progress) {
        QStringList descriptions;
        for (const Backup& backup : backups) {
            progress.check();
            descriptions += describeBackup(backup);
        }
        return descriptions;
    };
    (new Job(dialog))->start(describe, [list](const QStringList& descriptions) {
        for (int row = 0; row < descriptions.size(); ++row)
            list->topLevelItem(row)->setText(1, descriptions[row]);
    });

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeLabel(
        backups.empty()
            ? Tr::tr("There is no backup yet. Carrel makes one every hour while you work.")
            : Tr::tr(
                  "Your collections, tags, notes and corrections go back to that moment. You can undo this.")));
    layout->addWidget(list);
    addButtons(dialog, Tr::tr("&Restore"))->setEnabled(!backups.empty());
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, &session] {
        session.run(
            Tr::tr("Restoring the backup"),
            [library = session.library(), backup = backups[list->currentIndex().row()]](
                const Progress& progress) { return restoreBackup(*library, backup, progress).title; },
            [&session](const QString& done) {
                session.confirm(done.isEmpty() ? Tr::tr("Nothing changed.") : done);
            });
    });
    dialog->resize(620, 380);
    showDialog(dialog);
}

} // namespace carrel
