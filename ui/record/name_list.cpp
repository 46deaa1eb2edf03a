#include "ui/record/name_list.h"

#include "models/base/text.h"
#include "models/library/edits/record_entry.h"
#include "models/record/text/names.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableWidget>

namespace carrel {

constexpr std::array nameColumns{&NameParts::given, &NameParts::particle, &NameParts::family,
                                 &NameParts::suffix};

static std::string typedText(const QString& text)
{
    return oneLine(text).toStdString();
}

NameList::NameList(const QString& title, const std::vector<Signature>& signatures, QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget(0, int(nameColumns.size()))), m_typed(new QLineEdit)
{
    m_table->setAccessibleName(title);
    m_table->setHorizontalHeaderLabels({tr("Given"), tr("Particle"), tr("Family or group"), tr("Suffix")});
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const auto part = nameColumns.at(column);
        const bool isShort = part == &NameParts::particle || part == &NameParts::suffix;
        m_table->horizontalHeader()->setSectionResizeMode(column, isShort ? QHeaderView::ResizeToContents
                                                                          : QHeaderView::Stretch);
    }
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    for (const Signature& signature : signatures)
        append(signature);
    m_table->setCurrentCell(0, 0);
    setFocusProxy(m_table);

    m_typed->setAccessibleName(tr("Names to add"));
    m_typed->setPlaceholderText(tr("Add names, parted by semicolons"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_typed);
    for (QAction* action : {
             makeAction(this, "add", tr("Add"), {}, [this] { addTyped(); }),
             makeAction(this, "remove", tr("Remove"), Qt::ALT | Qt::Key_Delete,
                        [this] { m_table->removeRow(m_table->currentRow()); }),
             makeAction(this, "up", tr("Move Up"), Qt::ALT | Qt::Key_Up, [this] { moveCurrent(-1); }),
             makeAction(this, "down", tr("Move Down"), Qt::ALT | Qt::Key_Down, [this] { moveCurrent(+1); }),
         })
        bar->addWidget(makeButton(action));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_table);
    layout->addLayout(bar);
}

std::vector<Signature> NameList::signatures()
{
    addTyped();
    m_table->setCurrentItem(nullptr); // commits a cell that is being edited
    std::vector<Signature> signatures;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        NameParts parts;
        for (int column = 0; column < m_table->columnCount(); ++column)
            parts.*nameColumns.at(column) = typedText(m_table->item(row, column)->text());
        if (parts != NameParts())
            signatures.push_back(
                withParts(m_signatures.at(m_table->item(row, 0)->data(Qt::UserRole).toInt()), parts));
    }
    return signatures;
}

void NameList::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_typed->hasFocus() && !m_typed->text().isEmpty())
        addTyped();
    else
        QWidget::keyPressEvent(event);
}

void NameList::append(const Signature& signature)
{
    NameParts parts = partsOf(signature);
    if (!parts.literal.empty())
        parts.family = parts.literal;
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    for (int column = 0; column < m_table->columnCount(); ++column)
        m_table->setItem(row, column, new QTableWidgetItem(qt(parts.*nameColumns.at(column))));
    m_table->item(row, 0)->setData(Qt::UserRole, int(m_signatures.size()));
    m_signatures.push_back(signature);
}

void NameList::addTyped()
{
    for (const Signature& signature : signaturesFromText(m_typed->text(), m_signatures)) {
        append(signature);
        m_table->scrollToBottom();
    }
    m_typed->clear();
}

void NameList::moveCurrent(int step)
{
    const int from = m_table->currentRow();
    const int current = m_table->currentColumn();
    const int to = from + step;
    if (from < 0 || to < 0 || to >= m_table->rowCount())
        return;
    m_table->setCurrentCell(to, current);
    for (int column = 0; column < m_table->columnCount(); ++column) {
        QTableWidgetItem* moved = m_table->takeItem(from, column);
        m_table->setItem(from, column, m_table->takeItem(to, column));
        m_table->setItem(to, column, moved);
    }
    emit reordered();
}

} // namespace carrel
