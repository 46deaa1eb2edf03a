#include "ui/record/record_dialog.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/edits/record_entry.h"
#include "models/library/edits/records.h"
#include "models/session/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/record/name_list.h"
#include "ui/record/record_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTabWidget>

namespace carrel {

RecordDialog::RecordDialog(Session& session, Snapshot snapshot, std::optional<PublicationId> id,
                           QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_snapshot(std::move(snapshot)),
      m_id(id),
      m_record(id ? m_snapshot.catalog.record(*id)
                  : Record{.kind = Kind::Software, .order = AuthorOrder::Known}),
      m_form(new RecordForm(m_record)),
      m_authors(new NameList(tr("Authors"), m_record.authors)),
      m_editors(new NameList(tr("Editors"), m_record.editors)),
      m_orderIsRight(new QCheckBox(tr("The authors are in the &order of the publication"))),
      m_key(new QLineEdit),
      m_problem(makeLabel())
{
    setWindowTitle(id ? tr("Correct Record") : tr("New Publication"));
    markAsWarning(m_problem);
    m_problem->hide();

    auto* columns = new QHBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(columns, 1);
    columns->addWidget(m_form, 5, Qt::AlignTop);
    columns->addSpacing(14);
    columns->addLayout(makePeopleColumn(), 4);
    layout->addWidget(m_problem);
    layout->addSpacing(6);
    layout->addWidget(makeButtons());
    m_form->setFocus();
    resize(1020, 520);
}

void RecordDialog::startWithOrder()
{
    m_orderIsRight->setChecked(true);
    m_authors->setFocus();
}

void RecordDialog::accept()
{
    Record typed = m_form->record();
    typed.authors = m_authors->signatures();
    typed.editors = m_editors->signatures();
    if (m_orderIsRight->isChecked())
        typed.order = AuthorOrder::Known;
    try {
        const Record checked = checkedRecord(m_record, typed);
        const std::string key = m_key->text().trimmed().toStdString();
        checkSaving(m_snapshot.user, m_id, checked, key);
        save([id = m_id, checked, key](Editor& editor) { saveRecord(editor, id, checked, key); });
    } catch (const Error& error) {
        m_problem->setText(error.message());
        m_problem->show();
    }
}

QLayout* RecordDialog::makePeopleColumn()
{
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("People"));
    tabs->setDocumentMode(true);
    tabs->addTab(m_authors, tr("&Authors"));
    tabs->addTab(m_editors, tr("&Editors"));
    m_orderIsRight->setHidden(m_record.order == AuthorOrder::Known || m_record.authors.size() < 2);
    connect(m_authors, &NameList::reordered, this, [this] { m_orderIsRight->setChecked(true); });

    m_key->setAccessibleName(tr("Citation key"));
    m_key->setPlaceholderText(tr("Made when it is first cited"));
    if (m_id)
        m_key->setText(qt(m_snapshot.user.marks(*m_id).citationKey));
    if (!m_record.citationKey.empty())
        m_key->setPlaceholderText(qt(m_record.citationKey));
    auto* key = new QFormLayout;
    key->addRow(tr("Citation &key"), m_key);

    auto* column = new QVBoxLayout;
    column->addWidget(tabs, 1);
    column->addWidget(m_orderIsRight);
    column->addLayout(key);
    return column;
}

QWidget* RecordDialog::makeButtons()
{
    auto* buttons = makeButtonBox(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    if (const Marks marks = m_id ? m_snapshot.user.marks(*m_id) : Marks(); marks.corrected && !marks.own)
        connect(buttons->addButton(tr("&Revert to Sources"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this,
                [this] { save([id = *m_id](Editor& editor) { revertRecord(editor, id); }); });
    return buttons;
}

/// The dialog stays open until the edit is stored, so that a failure loses nothing that was typed.
void RecordDialog::save(const std::function<void(Editor&)>& change)
{
    const auto closeSaved = [this] {
        if (isHidden())
            return;
        QDialog::accept();
        if (m_then)
            m_then(m_session.view().snapshot);
    };
    makeEdit(m_session, m_snapshot, change, {this, closeSaved});
}

} // namespace carrel
