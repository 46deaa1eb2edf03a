#include "models/maps/measures.h"

#include "models/base/text.h"

#include <QLocale>

#include <numeric>

namespace carrel::network {

std::vector<NodeIndex> rankedBy(Measure measure, Qt::SortOrder order, const Graph& graph,
                                std::span<const double> betweenness)
{
    std::vector<std::pair<double, std::string>> keys(graph.nodes.size());
    for (NodeIndex index = 0; index < keys.size(); ++index) {
        const Node& node = graph.nodes[index];
        auto& [number, text] = keys[index];
        switch (measure) {
        case Measure::Name: text = fold(node.name.toStdString()); break;
        case Measure::Publications: number = double(node.papers.size()); break;
        case Measure::Degree: number = node.degree; break;
        case Measure::Strength: number = node.strength; break;
        case Measure::Betweenness: number = betweenness.empty() ? 0 : betweenness[index]; break;
        case Measure::Community: number = node.community; break;
        }
    }
    std::vector<NodeIndex> nodes(keys.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::stable_sort(nodes, [&](NodeIndex a, NodeIndex b) {
        return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
    return nodes;
}

Qt::SortOrder naturalOrder(Measure measure)
{
    return measure == Measure::Name || measure == Measure::Community ? Qt::AscendingOrder
                                                                     : Qt::DescendingOrder;
}

void MeasuresModel::setGraph(std::shared_ptr<const Graph> graph)
{
    beginResetModel();
    m_graph = std::move(graph);
    m_betweenness.clear();
    m_rows = rankedBy(m_measure, m_order, *m_graph, m_betweenness);
    endResetModel();
}

void MeasuresModel::setBetweenness(std::vector<double> betweenness)
{
    m_betweenness = std::move(betweenness);
    sort(int(m_measure), m_order);
}

void MeasuresModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0)
        return;
    emit layoutAboutToBeChanged();
    m_measure = Measure(column);
    m_order = order;
    const std::vector<NodeIndex> before =
        std::exchange(m_rows, rankedBy(m_measure, order, *m_graph, m_betweenness));
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(
            old, index(int(std::ranges::find(m_rows, before[old.row()]) - m_rows.begin()), old.column()));
    emit layoutChanged();
}

int MeasuresModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int MeasuresModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : measureCount;
}

QString MeasuresModel::text(NodeIndex index, Measure measure) const
{
    const Node& node = m_graph->nodes[index];
    const QLocale locale;
    switch (measure) {
    case Measure::Name: return node.name;
    case Measure::Publications: return locale.toString(qsizetype(node.papers.size()));
    case Measure::Degree: return locale.toString(node.degree);
    case Measure::Strength:
        return locale.toString(node.strength, 'f', m_graph->options.counting == Counting::Full ? 0 : 2);
    case Measure::Betweenness: return measured() ? locale.toString(m_betweenness[index], 'f', 1) : "…";
    case Measure::Community: return m_graph->communities[node.community].name;
    }
    return {};
}

static QVariant alignmentOf(Measure measure)
{
    return int(Qt::AlignVCenter |
               (naturalOrder(measure) == Qt::AscendingOrder ? Qt::AlignLeft : Qt::AlignRight));
}

QVariant MeasuresModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return text(m_rows[index.row()], Measure(index.column()));
    return role == Qt::TextAlignmentRole ? alignmentOf(Measure(index.column())) : QVariant();
}

QVariant MeasuresModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= measureCount)
        return {};
    const std::array<std::pair<QString, QString>, measureCount> headers{{
        {tr("Author"), {}},
        {tr("Papers"), tr("Publications that the map counts")},
        {tr("Degree"), tr("Co-authors on the map")},
        {tr("Strength"), tr("The sum of the weights of the author's links")},
        {tr("Betweenness"), tr("Pairs of authors whose shortest paths on the map lead through this one")},
        {tr("Community"), {}},
    }};
    switch (role) {
    case Qt::DisplayRole: return headers[section].first;
    case Qt::ToolTipRole: return headers[section].second;
    case Qt::TextAlignmentRole: return alignmentOf(Measure(section));
    case Qt::InitialSortOrderRole: return int(naturalOrder(Measure(section)));
    default: return {};
    }
}

} // namespace carrel::network
