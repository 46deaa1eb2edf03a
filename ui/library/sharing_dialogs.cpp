#include "ui/library/sharing_dialogs.h"

#include "models/base/error.h"
#include "models/bibliography/format.h"
#include "models/library/sharing/linked_bibliography.h"
#include "models/library/sharing/sharing.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/library/curation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace carrel {
namespace {

QString fileNameFor(QString collection, const QString& suffix)
{
    return collection.replace(u'/', u'-').replace(u' ', u'-') + u'.' + suffix;
}

void exportAs(Curation& curation, const CollectionExport& request, const QString& label,
              const QString& suffix)
{
    Session& session = curation.session();
    const auto write = [&session, request](const QString& path, int) {
        CollectionExport whole = request;
        whole.path = path;
        session.run(
            Tr::tr("Exporting the collection"),
            [library = session.library(), whole](const Progress& progress) {
                return exportCollection(*library, whole, progress);
            },
            [&session](const QString& summary) { session.confirm(summary); });
    };
    askSavePath(curation.window(), Tr::tr("Export Collection"), fileNameFor(request.collection, suffix),
                {QString("%1 (*.%2)").arg(label, suffix)}, write);
}

} // namespace

void showExport(Curation& curation, const QString& collection)
{
    auto* dialog = new QDialog(curation.window());
    dialog->setObjectName("exportCollection");
    dialog->setWindowTitle(Tr::tr("Export Collection"));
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
    QLabel* contents = makeLabel(
        Tr::tr(
            "The file has the papers with their order, citation keys and your corrections, and the tags that "
            "you gave them here. Stars, reading status, PDF paths and keywords from other programs stay with you."),
        QPalette::PlaceholderText);
    const auto offerOptions = [=](int format) {
        contents->setVisible(format == 0);
        notes->setEnabled(format < ownFormats);
        excluded->setEnabled(format > 0 && format < ownFormats);
        excluded->setChecked(format == 0);
    };
    QObject::connect(formats, &QComboBox::currentIndexChanged, dialog, offerOptions);

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Collection:"), collections);
    form->addRow(Tr::tr("&Format:"), formats);
    form->addRow(QString(), notes);
    form->addRow(QString(), excluded);
    (new QVBoxLayout(dialog))->addLayout(form);
    dialog->layout()->addWidget(contents);
    offerOptions(0);
    QDialogButtonBox* buttons = makeButtonBox(dialog, QDialogButtonBox::Cancel);
    dialog->layout()->addWidget(buttons);
    buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::AcceptRole);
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
                [=, &session](const QString& path, int) {
                    session.edit(
                        title,
                        [=, library = session.library()](const Progress& progress) {
                            return linkBibliography(*library, collection, path, progress).title;
                        },
                        [&session](const QString& done) { session.confirm(done); });
                });
}

QWidgetList clashParts(const QString& summary, const QStringList& clashes)
{
    auto* list = new QPlainTextEdit(clashes.join("\n\n"));
    list->setReadOnly(true);
    list->setAccessibleName(Tr::tr("Disagreements"));
    return {makeLabel(summary),
            makeLabel(Tr::tr("Where the file disagrees with your library, yours was kept:")), list};
}

void showClashes(QWidget* parent, const MergeReport& report, const std::function<void()>& acceptCorrections)
{
    QDialogButtonBox* buttons =
        showSheet(parent, Tr::tr("Import Collection"),
                  clashParts(report.summary(), report.clashes + report.offered), {620, 380});
    if (!report.offered.isEmpty())
        buttons->addButton(
            makePushButton(Tr::tr("&Accept %Ln Correction(s)", nullptr, int(report.offered.size())),
                           acceptCorrections),
            QDialogButtonBox::AcceptRole);
}

} // namespace carrel
