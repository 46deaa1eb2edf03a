#include "ui/trends/pane.h"

#include "models/base/error.h"
#include "models/trends/table.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/parts.h"
#include "ui/kit/plain_table.h"
#include "ui/trends/chart.h"
#include "ui/trends/controls.h"
#include "ui/trends/export.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QStackedWidget>

#include <numeric>

namespace carrel {

TrendsPane::TrendsPane(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_asTable(makeAction(this, "table", tr("Show as Table"), {}, [this] { showPage(); })),
      m_export(makeAction(this, "export", tr("Export Plot…"), {}, [this] { askToExport(); })),
      m_controls(new TrendControls({makeButton(m_asTable), makeButton(m_export)})),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState),
      m_chart(new TrendChart),
      m_table(new PlainTable),
      m_model(new TrendTableModel(this))
{
    setAccessibleName(tr("Trends"));
    m_asTable->setCheckable(true);
    m_export->setEnabled(false);
    m_chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_chart->addActions({m_asTable, m_export});

    m_table->setAccessibleName(tr("The plot’s numbers"));
    m_table->setModel(m_model);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->horizontalHeader()->setMinimumSectionSize(64);
    m_table->horizontalHeader()->setMaximumSectionSize(240);

    for (QWidget* page : QList<QWidget*>{m_empty, m_chart, m_table})
        m_pages->addWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_controls);
    layout->addWidget(makeRule());
    layout->addWidget(m_pages, 1);

    setObjectName("trends");
    connect(&session, &Session::viewChanged, this, &TrendsPane::refresh);
    connect(m_controls, &TrendControls::changed, this, &TrendsPane::refresh);
    connect(m_chart, &TrendChart::picked, this, &TrendsPane::narrow);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& cell) { narrow(m_model->termsAt(cell)); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_trend.reset();
        m_empty->set("warning", tr("This cannot be plotted"), message);
        showPage();
    });
}

void TrendsPane::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_stale)
        refresh();
}

void TrendsPane::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_stale |= m_job.busy();
    m_job.cancel();
}

void TrendsPane::refresh()
{
    m_stale = !isVisible() || !m_session.loaded();
    if (m_stale) {
        m_export->setEnabled(false);
        return;
    }
    m_job.start(
        [view = m_session.view(), options = m_controls->options()](const Progress& progress) {
            return std::make_shared<const Trend>(trendOf(view.snapshot, *view.selection, options, progress));
        },
        [this](std::shared_ptr<const Trend> trend) { present(std::move(trend)); });
}

void TrendsPane::present(std::shared_ptr<const Trend> trend)
{
    m_trend = std::move(trend);
    m_controls->showChosen(m_trend->options);
    m_chart->setTrend(m_trend);
    m_model->setTrend(m_trend);
    if (m_trend->empty())
        m_empty->set("trends", tr("Nothing to plot"), whyEmpty(*m_trend));
    showPage();
}

void TrendsPane::showPage()
{
    const bool plotted = m_trend && !m_trend->empty();
    m_export->setEnabled(plotted);
    if (!plotted) {
        m_pages->setCurrentWidget(m_empty);
    } else if (m_asTable->isChecked()) {
        m_table->resizeColumnsToContents();
        m_pages->setCurrentWidget(m_table);
    } else {
        m_pages->setCurrentWidget(m_chart);
    }
}

void TrendsPane::narrow(const QStringList& terms)
{
    m_session.navigation().goTo(
        std::accumulate(terms.begin(), terms.end(), m_session.navigation().query(), narrowed));
}

void TrendsPane::askToExport()
{
    askSavePath(this, tr("Export Plot"), trendKinds()[size_t(m_trend->options.kind)].name,
                {tr("PDF figure (*.pdf)"), tr("PDF figure for one column (*.pdf)"), tr("SVG figure (*.svg)"),
                 tr("PNG picture (*.png)"), tr("CSV table (*.csv)")},
                [this, trend = m_trend](const QString& path, int filter) {
                    try {
                        const QSize wide = defaultSizeOf(*trend);
                        exportTrend(*trend, path,
                                    filter == 1 ? QSize(wide.width() / 2, wide.height() - 110) : wide);
                        m_session.confirm(tr("Exported %1").arg(QFileInfo(path).fileName()));
                    } catch (const Error& error) {
                        showProblem(this, tr("Export Plot"), error.message());
                    }
                });
}

} // namespace carrel
