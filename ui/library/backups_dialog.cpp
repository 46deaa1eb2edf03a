#include "ui/library/backups_dialog.h"

#include "models/base/error.h"
#include "models/library/edits/reconciling.h"
#include "models/library/edits/restoring.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/library/sharing_dialogs.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace carrel {
namespace {

class BackupsDialog : public QDialog {
public:
    BackupsDialog(Session& session, QWidget* window, const QString& damage) : QDialog(window)
    {
        setObjectName("backups");
        setWindowTitle(Tr::tr("Restore Backup"));
        m_list->setAccessibleName(Tr::tr("Backups"));
        m_list->setHeaderLabels({Tr::tr("Made"), Tr::tr("Holds")});
        m_list->setRootIsDecorated(false);
        m_list->setColumnWidth(0, m_list->fontMetrics().averageCharWidth() * 24);

        auto* layout = new QVBoxLayout(this);
        if (!damage.isEmpty()) {
            QLabel* cause = makeLabel(damage);
            markAsWarning(cause);
            layout->addWidget(cause);
        }
        layout->addWidget(m_advice);
        layout->addWidget(m_list);
        QDialogButtonBox* buttons = makeButtonBox(this, QDialogButtonBox::Cancel);
        layout->addWidget(buttons);
        m_restore = buttons->addButton(Tr::tr("&Restore"), QDialogButtonBox::AcceptRole);
        m_restore->setEnabled(false);
        // It may open while the user types, and then Enter must not restore anything.
        buttons->button(QDialogButtonBox::Cancel)->setDefault(!damage.isEmpty());
        resize(620, 380);

        connect(this, &QDialog::accepted, this, [this, &session] { restore(session); });
        connect(&m_describing, &Job::failed, m_advice, &QLabel::setText);
        connect(&m_listing, &Job::failed, m_advice, &QLabel::setText);
        m_listing.start([folder = session.library()->folder()](const Progress&) { return backupsIn(folder); },
                        [this](std::vector<Backup> backups) { list(std::move(backups)); });
    }

private:
    void list(std::vector<Backup> backups)
    {
        m_backups = std::move(backups);
        for (const Backup& backup : m_backups)
            new QTreeWidgetItem(m_list,
                                {QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat)});
        m_list->setCurrentItem(m_list->topLevelItem(0));
        m_restore->setEnabled(!m_backups.empty());
        if (m_backups.empty())
            m_advice->setText(Tr::tr("There is no backup yet. Carrel makes one every hour while you work."));

        const auto describe = [backups = m_backups](const Progress& progress) {
            QStringList descriptions;
            for (const Backup& backup : backups) {
                progress.check();
                descriptions += describeBackup(backup);
            }
            return descriptions;
        };
        m_describing.start(describe, [this](const QStringList& descriptions) {
            for (int row = 0; row < descriptions.size(); ++row)
                m_list->topLevelItem(row)->setText(1, descriptions[row]);
        });
    }

    void restore(Session& session) const
    {
        const auto work = [library = session.library(),
                           backup = m_backups.at(m_list->currentIndex().row())](const Progress& progress) {
            return restoreBackup(*library, backup, progress).title;
        };
        session.tasks().run(Tr::tr("Restoring the backup"), &session, work, [&session](const QString& done) {
            session.confirm(done.isEmpty() ? Tr::tr("Nothing changed.") : done);
        });
    }

    std::vector<Backup> m_backups;
    QLabel* m_advice = makeLabel(
        Tr::tr("Your collections, tags, notes and corrections go back to that moment. You can undo this."));
    QTreeWidget* m_list = new QTreeWidget;
    QPushButton* m_restore = nullptr;
    Job m_listing;
    Job m_describing;
};

} // namespace

void showBackups(Session& session, QWidget* window, const QString& damage)
{
    showDialog(new BackupsDialog(session, window, damage));
}

void offerMerge(Session& session, QWidget* window, const QStringList& strays)
{
    const QString title = Tr::tr("Conflicted Copies");
    auto* dialog = new QDialog(window);
    dialog->setObjectName("strays");
    dialog->setWindowTitle(title);
    QLabel* notice = makeLabel(straysNotice(strays));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(12);
    layout->addWidget(notice);
    layout->addWidget(makeLabel(Tr::tr("Merging only adds, and keeps the files. You can undo it."),
                                QPalette::PlaceholderText));
    QDialogButtonBox* buttons = makeButtonBox(dialog, {});
    layout->addWidget(buttons);
    buttons->addButton(Tr::tr("&Merge"), QDialogButtonBox::AcceptRole);
    // It may open while the user types, and then no key must merge anything.
    QPushButton* later = buttons->addButton(Tr::tr("&Later"), QDialogButtonBox::RejectRole);
    later->setDefault(true);
    later->setFocus();

    QObject::connect(dialog, &QDialog::accepted, dialog, [&session, window, title] {
        session.tasks().run(
            title, window,
            [library = session.library()](const Progress& progress) {
                return mergeStrays(*library, progress);
            },
            [&session, window, title](const Reconciled& merged) {
                session.confirm(merged.summary);
                if (!merged.clashes.isEmpty())
                    showSheet(window, title, clashParts(merged.summary, merged.clashes), {620, 380});
            });
    });
    dialog->resize(560, layout->heightForWidth(560));
    showDialog(dialog);
}

} // namespace carrel
