#include "ui/maps/measures_table.h"

#include "models/maps/structure.h"
#include "ui/kit/parts.h"

#include <QContextMenuEvent>
#include <QHeaderView>

namespace carrel::network {

MeasuresTable::MeasuresTable(QWidget* parent) : PlainTable(parent), m_model(new MeasuresModel(this))
{
    setAccessibleName(tr("Measures of the map's authors"));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setContextMenuPolicy(Qt::PreventContextMenu);
    setModel(m_model);
    sortByColumn(int(Measure::Publications), Qt::DescendingOrder);
    setSortingEnabled(true);
    setFont(scaled(font(), 0.92));
    for (int column = 0; column < measureCount; ++column)
        setColumnWidth(column, fontMetrics().horizontalAdvance(
                                   m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                   32);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.empty())
                    emit nodeChosen(m_model->nodeAt(rows.front().top()));
            });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit nodeActivated(m_model->nodeAt(index.row())); });
}

void MeasuresTable::setGraph(const std::shared_ptr<const Graph>& graph)
{
    if (graph == m_model->graph())
        return;
    m_model->setGraph(graph);
    measure();
}

void MeasuresTable::measure()
{
    m_job.cancel();
    if (isVisible() && !m_model->measured())
        m_job.start(
            [graph = m_model->graph()](const Progress& progress) { return betweennessOf(*graph, progress); },
            [this](std::vector<double> values) { m_model->setBetweenness(std::move(values)); });
}

void MeasuresTable::showEvent(QShowEvent*)
{
    measure();
}

void MeasuresTable::hideEvent(QHideEvent*)
{
    m_job.cancel();
}

/// The name and the community share the room that the numbers leave. If that is too little for both, the name
/// takes it all, so that the edge of the table cuts no number.
void MeasuresTable::resizeEvent(QResizeEvent* event)
{
    PlainTable::resizeEvent(event);
    const int letter = fontMetrics().averageCharWidth();
    const int room = viewport()->width() - horizontalHeader()->length() + columnWidth(int(Measure::Name)) +
                     columnWidth(int(Measure::Community));
    const bool both = room >= 28 * letter;
    const int name = both ? std::min(room / 2, 26 * letter) : std::max(room, 10 * letter);
    setColumnWidth(int(Measure::Name), name);
    setColumnWidth(int(Measure::Community), both ? room - name : 38 * letter);
}

void MeasuresTable::contextMenuEvent(QContextMenuEvent* event)
{
    if (currentIndex().isValid())
        emit menuWanted(m_model->nodeAt(currentIndex().row()), event->globalPos());
}

} // namespace carrel::network
