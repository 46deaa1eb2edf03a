// The map's authors with their degree, strength, betweenness and community, to be sorted. It measures
// only while it is shown. GUI thread.
#pragma once

#include "models/base/job.h"
#include "models/maps/measures.h"
#include "ui/kit/plain_table.h"

namespace carrel::network {

class MeasuresTable : public PlainTable {
    Q_OBJECT

public:
    explicit MeasuresTable(QWidget* parent = nullptr);

    void setGraph(const std::shared_ptr<const Graph>& graph);
    Job& job() { return m_job; }

signals:
    void nodeChosen(carrel::network::NodeIndex node);
    void nodeActivated(carrel::network::NodeIndex node);
    void menuWanted(carrel::network::NodeIndex node, QPoint globalPoint);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void measure();

    MeasuresModel* m_model;
    Job m_job;
};

} // namespace carrel::network
