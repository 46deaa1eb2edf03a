// The middle of the window: Publications, Authors and Venues as tabs, or advice when there are none.
#pragma once

#include "ui/catalog/tables/publication_table.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/tabs.h"

namespace carrel {

class TablesPane : public Tabs {
    Q_OBJECT

public:
    explicit TablesPane(Session& session);

    PublicationTable& publications() const { return *m_publications; }
    ListingTable& currentTable() const { return *m_tables[currentIndex()]; }
    /// What an empty library offers.
    void setStartActions(const QList<QAction*>& actions) { m_startActions = actions; }

private:
    void addTable(ListingTable* table, const QString& title);
    void advise();

    Session& m_session;
    PublicationTable* m_publications;
    std::vector<ListingTable*> m_tables;
    EmptyState* m_empty;
    QList<QAction*> m_startActions;
    QAction* m_clear;
};

} // namespace carrel
