#include "ui/catalog/facets/facet_pane.h"

#include "ui/catalog/facets/count_list.h"
#include "ui/kit/year_bars.h"

#include <QBoxLayout>

namespace carrel {

FacetPane::FacetPane(Session& session) : m_model(new FacetModel(session))
{
    m_model->setParent(this);
    auto* bars = new YearBars;
    auto* list = new CountList(m_model, tr("Facets"));
    list->setObjectName("facets");

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 10, 12, 0);
    top->addWidget(bars);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(list, 1);

    connect(m_model, &FacetModel::modelReset, bars, [this, bars] { bars->setYears(m_model->years()); });
    connect(bars, &YearBars::picked, &session,
            [&session](int first, int last) { session.navigation().toggle(yearTerm(first, last)); });
    connect(list, &CountList::picked, m_model, [this](int row, Qt::KeyboardModifiers modifiers) {
        m_model->activate(row, modifiers.testFlag(Qt::ShiftModifier));
    });
}

} // namespace carrel
