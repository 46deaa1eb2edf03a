// The numbers of a trend as an item model. GUI thread only.
#pragma once

#include "models/trends/wording.h"

#include <QAbstractTableModel>

namespace carrel {

class TrendTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTrend(std::shared_ptr<const Trend> trend);
    /// The query terms that select what a cell counts.
    QStringList termsAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Trend> m_trend;
    TrendTable m_table;
};

} // namespace carrel
