// The authors of a graph with their measures, as a table. The model is for the GUI thread.
#pragma once

#include "models/maps/graph.h"

#include <QAbstractTableModel>

namespace carrel::network {

enum class Measure { Name, Publications, Degree, Strength, Betweenness, Community };
constexpr int measureCount = int(Measure::Community) + 1;

/// Every node, by one measure. `betweenness` is empty while it is not known.
std::vector<NodeIndex> rankedBy(Measure measure, Qt::SortOrder order, const Graph& graph,
                                std::span<const double> betweenness);
/// Names and communities rise, and numbers fall.
Qt::SortOrder naturalOrder(Measure measure);

class MeasuresModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGraph(std::shared_ptr<const Graph> graph);
    void setBetweenness(std::vector<double> betweenness);

    const std::shared_ptr<const Graph>& graph() const { return m_graph; }
    bool measured() const { return m_betweenness.size() == m_rows.size(); }
    NodeIndex nodeAt(int row) const { return m_rows[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(NodeIndex node, Measure measure) const;

    std::shared_ptr<const Graph> m_graph = std::make_shared<Graph>();
    std::vector<double> m_betweenness;
    std::vector<NodeIndex> m_rows;
    Measure m_measure = Measure::Publications;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

} // namespace carrel::network
