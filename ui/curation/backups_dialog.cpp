#include "ui/curation/backups_dialog.h"

#include "models/base/error.h"
#include "models/curation/restoring.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace carrel {

void showBackups(Curation& curation)
{
    Session& session = curation.session();
    const std::vector<Backup> backups = backupsIn(session.library()->folder());
    auto* dialog = new QDialog(curation.window());
    dialog->setObjectName("backups");
    dialog->setWindowTitle(Tr::tr("Restore Backup"));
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
    QDialogButtonBox* buttons = makeButtonBox(dialog, QDialogButtonBox::Cancel);
    dialog->layout()->addWidget(buttons);
    buttons->addButton(Tr::tr("&Restore"), QDialogButtonBox::AcceptRole)->setEnabled(!backups.empty());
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
