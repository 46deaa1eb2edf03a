#include "models/trends/table.h"

namespace carrel {

static QVariant alignmentOf(int column)
{
    return int(Qt::AlignVCenter | (column == 0 ? Qt::AlignHCenter : Qt::AlignRight));
}

void TrendTableModel::setTrend(std::shared_ptr<const Trend> trend)
{
    beginResetModel();
    m_trend = std::move(trend);
    m_table = tableOf(*m_trend);
    endResetModel();
}

QStringList TrendTableModel::termsAt(const QModelIndex& index) const
{
    QStringList terms{m_table.columns[index.column()].term, m_table.rows[index.row()].term};
    terms.removeAll(QString());
    return terms;
}

int TrendTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_table.rows.size());
}

int TrendTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_table.columns.size());
}

QVariant TrendTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TrendTable::Row& row = m_table.rows[index.row()];
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? row.label : valueText(*m_trend, row.values[index.column() - 1]);
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant TrendTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return m_table.columns[section].label;
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace carrel
