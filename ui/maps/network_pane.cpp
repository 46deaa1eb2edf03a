#include "ui/maps/network_pane.h"

#include "models/session/remembered.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/parts.h"
#include "ui/maps/centre_bar.h"
#include "ui/maps/map_view.h"
#include "ui/maps/measures_table.h"
#include "ui/maps/options_form.h"
#include "ui/maps/path_panel.h"
#include "ui/maps/year_player.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace carrel {

using namespace network;

NetworkPane::NetworkPane(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_view(new MapView),
      m_find(new AuthorField(session, tr("Find an author"))),
      m_options(new OptionsForm(this)),
      m_centre(new CentreBar(this)),
      m_years(new YearPlayer(this)),
      m_measures(new MeasuresTable),
      m_path(new PathPanel(session)),
      m_empty(new EmptyState),
      m_pages(new QStackedWidget),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_status(makeLabel({}, QPalette::PlaceholderText)),
      m_showMeasures(
          makeAction(this, "table", tr("List of Measures"), {}, [this] { showPanel(m_showMeasures); })),
      m_showPath(makeAction(this, "path", tr("How Are Two Authors Connected?"), {},
                            [this] { showPanel(m_showPath); })),
      m_rearrange(makeAction(this, "refresh", tr("Arrange Afresh"), {},
                             [this] { m_maker.requestAfresh(request()); })),
      m_export(makeAction(this, "export", tr("Export Map…"), {}, [this] { exportMap(); })),
      m_stop(makeButton(makeAction(this, {}, tr("Cancel"), {}, {}), Qt::ToolButtonTextOnly))
{
    setObjectName("network");
    setAccessibleName(tr("Network"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_pages->addWidget(m_view);
    m_pages->addWidget(m_empty);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_pages);
    m_splitter->addWidget(m_measures);
    m_splitter->addWidget(m_path);
    m_options->setWindowFlag(Qt::Popup);
    for (QWidget* part : std::initializer_list<QWidget*>{m_measures, m_path, m_years})
        part->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolRow());
    column->addWidget(m_centre);
    column->addWidget(m_years);
    column->addWidget(m_splitter, 1);
    column->addWidget(makeRule());
    column->addWidget(makeStatusRow());
    setFocusProxy(m_view);
    connectParts();
}

QLayout* NetworkPane::makeToolRow()
{
    QAction* years = makeAction(this, "history", tr("Years"), {}, {});
    connect(years, &QAction::toggled, this, [this](bool shown) {
        m_years->setVisible(shown);
        m_refresh.start();
    });
    QAction* options = makeAction(this, "settings", tr("Map Options"), {}, [this] {
        m_options->adjustSize();
        m_options->move(
            mapToGlobal(QPoint(width() - m_options->width() - 6, m_find->geometry().bottom() + 6)));
        m_options->show();
        m_options->setFocus();
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 6, 6, 4);
    row->setSpacing(2);
    m_find->setMaximumWidth(320);
    row->addWidget(m_find, 100);
    row->addSpacing(6);
    row->addStretch(1);
    for (QAction* action : {years, m_showPath, m_showMeasures})
        action->setCheckable(true);
    for (QAction* action : {years, m_showPath, m_showMeasures, options, m_rearrange, m_export})
        row->addWidget(makeButton(action));
    return row;
}

QWidget* NetworkPane::makeStatusRow()
{
    auto* colouring = new QComboBox;
    colouring->setAccessibleName(tr("Colours"));
    colouring->addItems({tr("By community"), tr("By mean year")});
    connect(colouring, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_view->setColouring(Colouring(index));
        QSettings().setValue("network/byYear", Colouring(index) == Colouring::Year);
    });
    const bool byYear = QSettings().value("network/byYear").toBool();
    colouring->setCurrentIndex(int(byYear ? Colouring::Year : Colouring::Community));
    m_stop->hide();

    auto* bar = new QWidget;
    bar->setFont(scaled(font(), 0.92));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 3, 6, 3);
    row->addWidget(m_status, 1);
    row->addWidget(m_stop);
    row->addWidget(colouring);
    return bar;
}

void NetworkPane::connectParts()
{
    // Changes that come together make one request.
    m_refresh.setSingleShot(true);
    const auto refreshSoon = [this] { m_refresh.start(); };
    connect(&m_refresh, &QTimer::timeout, this, &NetworkPane::refresh);
    connect(m_options, &OptionsForm::changed, this, refreshSoon);
    connect(m_centre, &CentreBar::changed, this, refreshSoon);
    connect(m_years, &YearPlayer::changed, this, refreshSoon);
    connect(m_splitter, &QSplitter::splitterMoved, this, refreshSoon);
    connect(&m_session, &Session::viewChanged, this, [this] {
        if (!m_centre->centre(m_session.catalog()))
            m_centre->clear();
        m_refresh.start();
    });
    connect(&m_session.navigation(), &Navigation::queryChanged, m_centre, &CentreBar::clear);
    connect(&m_session.focus(), &Focus::subjectChanged, this, &NetworkPane::markSubject);

    connect(&m_maker, &MapMaker::made, this, &NetworkPane::showMap);
    const auto showNoMap = [this](const QString& reason) {
        showMap({});
        m_empty->set("warning", tr("No map"), reason, {m_rearrange});
    };
    connect(&m_maker, &Job::failed, this, showNoMap);
    connect(m_stop, &QToolButton::triggered, this, [this, showNoMap] {
        m_measures->job().cancel();
        if (m_maker.busy()) {
            m_maker.cancel();
            showNoMap(tr("Drawing was cancelled."));
        }
    });
    m_ticker.setInterval(250);
    connect(&m_ticker, &QTimer::timeout, this, &NetworkPane::showStatus);
    for (const Job* job : std::initializer_list<Job*>{&m_maker, &m_measures->job()})
        connect(job, &Job::busyChanged, this, [this](bool busy) {
            if (busy)
                m_ticker.start();
            else
                showStatus();
        });

    connect(m_view, &MapView::activated, this, &NetworkPane::activate);
    connect(m_view, &MapView::menuWanted, this, &NetworkPane::openMenu);
    connect(m_find, &AuthorField::chosen, this, &NetworkPane::find);
    connect(m_find, &QLineEdit::textEdited, this, [this] { m_view->light({}); });
    connect(m_path, &PathPanel::peopleChanged, this, &NetworkPane::lightPath);
    connect(m_measures, &MeasuresTable::nodeChosen, m_view, &MapView::reveal);
    connect(m_measures, &MeasuresTable::nodeActivated, this,
            [this](NodeIndex node) { activate({Hit::On::Author, node}); });
    connect(m_measures, &MeasuresTable::menuWanted, this,
            [this](NodeIndex node, QPoint point) { openMenu({Hit::On::Author, node}, point); });
}

void NetworkPane::showPanel(QAction* chosen)
{
    QAction* other = chosen == m_showPath ? m_showMeasures : m_showPath;
    other->setChecked(false);
    m_measures->setVisible(m_showMeasures->isChecked());
    m_path->setVisible(m_showPath->isChecked());
    m_splitter->setSizes({6000, 4200, 4200});
    if (m_showPath->isChecked())
        m_path->setFocus();
    lightPath();
    m_refresh.start();
}

void NetworkPane::centreOn(PersonId person)
{
    m_centre->setCentre(m_session.catalog(), person);
}

MapRequest NetworkPane::request() const
{
    MapRequest request{m_session.catalog(), m_session.view().selection, m_options->options(),
                       aspectFor(m_pages->size())};
    request.options.years = m_years->range();
    request.options.centre = m_centre->centre(request.catalog);
    if (request.options.centre) {
        request.options.depth = m_centre->depth();
        request.selection = std::make_shared<Selection>(request.catalog.works());
    }
    return request;
}

void NetworkPane::refresh()
{
    const bool opening = m_session.catalog().publicationCount() == 0 && !m_session.settled();
    if (!isVisible() || opening)
        return;
    layout()->activate();
    m_maker.request(request(), m_view->map());
}

void NetworkPane::showMap(const NetworkMap& map)
{
    const Graph& graph = *map.graph;
    const bool changed = map.graph != m_view->map().graph || map.aspect != m_view->map().aspect;
    m_view->setMap(map);
    m_measures->setGraph(map.graph);
    for (AuthorField* field : {m_find, &m_path->from(), &m_path->to()})
        field->prefer(map.graph);
    m_export->setEnabled(!graph.nodes.empty());
    m_pages->setCurrentWidget(graph.nodes.empty() ? static_cast<QWidget*>(m_empty) : m_view);
    if (graph.nodes.empty() && (graph.options.years.last || m_options->resetAction()->isEnabled()) &&
        !m_session.view().selection->empty())
        m_empty->set("network", tr("No author meets the options"),
                     tr("Widen the years, or ask for fewer publications."), {m_options->resetAction()});
    else if (graph.nodes.empty())
        m_empty->set("network", tr("No authors to map"),
                     tr("Search for something else, or open a file of publications."));
    m_years->follow(graph.years);
    if (changed) {
        markSubject();
        lightPath();
    }
    showStatus();
}

void NetworkPane::showStatus()
{
    const Job& job = m_maker.busy() ? m_maker : m_measures->job();
    const Progress::Report report = job.progress().report();
    // A quick job ends before the first tick, and is not worth a word.
    const bool slow = job.busy() && sender() == &m_ticker;
    if (!job.busy())
        m_ticker.stop();
    m_stop->setVisible(slow);
    if (!slow)
        m_status->setText(summaryOf(*m_view->map().graph));
    else if (report.total > 0)
        m_status->setText(tr("%1… %2%").arg(report.stage, QString::number(100 * report.done / report.total)));
    else
        m_status->setText(tr("%1…").arg(report.stage));
}

std::optional<NodeIndex> NetworkPane::nodeOf(Subject subject) const
{
    const Graph& graph = *m_view->map().graph;
    const Subject there = Remembered(m_session.catalog(), subject).in(graph.catalog);
    const auto* person = std::get_if<PersonId>(&there);
    return person ? graph.find(*person) : std::nullopt;
}

void NetworkPane::markSubject()
{
    const Graph& graph = *m_view->map().graph;
    const Subject& subject = m_session.focus().subject();
    const auto node = std::holds_alternative<PersonId>(subject) ? nodeOf(subject) : std::nullopt;
    m_view->mark(node ? node : graph.centre());
}

void NetworkPane::lightPath()
{
    std::vector<NodeIndex> nodes;
    for (const PersonId person : m_path->people())
        if (const auto node = nodeOf(person))
            nodes.push_back(*node);
    m_view->light(std::move(nodes));
}

void NetworkPane::showEvent(QShowEvent*)
{
    m_refresh.start();
}

void NetworkPane::hideEvent(QHideEvent*)
{
    m_maker.cancel();
}

void NetworkPane::resizeEvent(QResizeEvent*)
{
    m_splitter->setOrientation(width() > 1.4 * height() ? Qt::Horizontal : Qt::Vertical);
    if (aspectFor(m_pages->size()) != m_view->map().aspect)
        m_refresh.start();
}

} // namespace carrel
