#include "ui/maps/centre_bar.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QComboBox>

namespace carrel::network {

CentreBar::CentreBar(QWidget* parent)
    : QWidget(parent), m_name(makeLabel({}, QPalette::HighlightedText)), m_depth(new QComboBox)
{
    setBackgroundRole(QPalette::Highlight);
    setAutoFillBackground(true);
    m_depth->addItems({tr("Co-authors"), tr("And theirs")});
    m_depth->setAccessibleName(tr("Depth"));
    connect(m_depth, &QComboBox::currentIndexChanged, this, &CentreBar::changed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 6, 3);
    row->addWidget(m_name, 1);
    row->addWidget(m_depth);
    row->addWidget(
        makeButton(makeAction(this, "close", tr("Back to the Selection's Map"), {}, [this] { clear(); })));
    hide();
}

void CentreBar::setCentre(const Catalog& catalog, PersonId person)
{
    m_handle = guarded([&] { return catalog.handle(person); });
    m_name->setText(
        tr("Around %1, in the whole library").arg(qt(guarded([&] { return catalog.name(person); }))));
    show();
    emit changed();
}

void CentreBar::clear()
{
    hide();
    if (!std::exchange(m_handle, {}).empty())
        emit changed();
}

std::optional<PersonId> CentreBar::centre(const Catalog& catalog) const
{
    return m_handle.empty() ? std::nullopt : guarded([&] { return catalog.findPerson(m_handle); });
}

int CentreBar::depth() const
{
    return m_depth->currentIndex() + 1;
}

} // namespace carrel::network
