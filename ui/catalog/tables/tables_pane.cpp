#include "ui/catalog/tables/tables_pane.h"

#include "models/session/activity_models.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QMenu>

namespace carrel {

TablesPane::TablesPane(Session& session)
    : m_session(session),
      m_publications(new PublicationTable(session)),
      m_empty(new EmptyState),
      m_clear(
          makeAction(this, "close", tr("Clear the Search"), {}, [this] { m_session.navigation().goTo({}); }))
{
    setAccessibleName(tr("Tables"));
    addTable(m_publications, tr("Publications"));
    addTable(new ListingTable(session, new AuthorModel(session), "authors"), tr("Authors"));
    addTable(new ListingTable(session, new VenueModel(session), "venues"), tr("Venues"));

    QAction* columns = makeAction(this, "table", tr("Columns and Order"), {}, {});
    auto* menu = new QMenu(this);
    columns->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>());
        currentTable().fillColumnMenu(menu);
    });
    addCornerAction(columns);

    connect(this, &Tabs::currentChanged, this, &TablesPane::advise);
    connect(&session.state().loading(), &Job::busyChanged, this, &TablesPane::advise, Qt::QueuedConnection);
    // Following an author or venue from their table leads to the publications.
    for (ListingTable* table : m_tables)
        connect(table, &QTableView::activated, this, [this] { open(m_publications); });
    advise();
}

void TablesPane::addTable(ListingTable* table, const QString& title)
{
    table->setAccessibleName(title);
    m_tables.push_back(table);
    addTab(table, title);
    connect(&table->listing(), &ListingModel::relisted, this, &TablesPane::advise);
    auto* layout = new QVBoxLayout(table);
    layout->setContentsMargins({});
}

void TablesPane::advise()
{
    const ListingModel& listing = currentTable().listing();
    const View& view = listing.view();
    // It lies over the table, which stays visible and so keeps following the session.
    currentTable().layout()->addWidget(m_empty);
    m_empty->raise();
    m_empty->setVisible(listing.size() == 0);
    if (listing.size() > 0)
        return;
    if (!m_session.loaded() && m_session.state().wasCancelled())
        m_empty->set({}, {}, tr("Opening the library was cancelled."));
    else if (!listing.settled())
        m_empty->set({}, {}, m_session.loaded() ? QString() : tr("Opening the library…"));
    else if (view.snapshot.catalog.works().empty())
        m_empty->set("library", tr("This library is empty"),
                     tr("Open or drop RDF files, BibTeX or a whole dblp dump, or get papers from dblp."),
                     m_startActions);
    else if (view.selection->empty())
        m_empty->set(
            "search", tr("Nothing matches"),
            view.problem.isEmpty()
                ? tr("Every word must start a word of the title, an author’s name or the venue. Try fewer words, or press F1 for help.")
                : view.problem,
            {m_clear});
    else
        m_empty->set("info", tr("Nothing to list"),
                     tr("The selected publications name none. Widen the search, or import fuller records."),
                     {m_clear});
}

} // namespace carrel
