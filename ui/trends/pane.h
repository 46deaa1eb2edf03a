// The Trends tab: the selection over the years, as a plot or as a table. GUI thread only.
#pragma once

#include "models/session/session.h"

#include <QWidget>

class QStackedWidget;
class QTableView;

namespace carrel {

class EmptyState;
class TrendChart;
class TrendControls;
class TrendTableModel;
struct Trend;

class TrendsPane : public QWidget {
    Q_OBJECT

public:
    explicit TrendsPane(Session& session, QWidget* parent = nullptr);

    /// Enabled while there is a plot to export.
    QAction* exportAction() const { return m_export; }
    /// What it shows; null before the first plot and after a failure.
    const Trend* trend() const { return m_trend.get(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void present(std::shared_ptr<const Trend> trend);
    void showPage();
    void narrow(const QStringList& terms);
    void askToExport();

    Session& m_session;
    QAction* m_asTable;
    QAction* m_export;
    TrendControls* m_controls;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    TrendChart* m_chart;
    QTableView* m_table;
    TrendTableModel* m_model;
    std::shared_ptr<const Trend> m_trend;
    bool m_stale = true;
    Job m_job;
};

} // namespace carrel
