#include "ui/catalog/tables/table_cursor.h"

#include "models/session/remembered.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace carrel {

TableCursor::TableCursor(Session& session, QTableView& table, ListingModel& listing)
    : QObject(&table), m_session(session), m_focus(session.focus()), m_table(table), m_listing(listing)
{
    connect(table.selectionModel(), &QItemSelectionModel::currentChanged, this, &TableCursor::followCursor);
    connect(&table, &QTableView::clicked, this,
            [this](const QModelIndex& index) { m_focus.show(subjectAt(index.row())); });
    connect(&table, &QTableView::activated, this,
            [this](const QModelIndex& index) { m_session.visit(subjectAt(index.row())); });
    connect(&m_focus, &Focus::subjectChanged, this, &TableCursor::followSubject);

    connect(table.horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this] { m_wasResorted = true; });
    connect(&listing, &ListingModel::modelAboutToBeReset, this,
            [this] { m_lastScroll = m_table.verticalScrollBar()->value(); });
    connect(&listing, &ListingModel::relisted, this, &TableCursor::followRows);
}

Subject TableCursor::subjectAt(int row) const
{
    return Remembered(m_listing.view().snapshot.catalog, m_listing.subjectAt(row)).in(m_session.catalog());
}

int TableCursor::rowOfSubject() const
{
    return m_listing.rowOf(
        Remembered(m_session.catalog(), m_focus.subject()).in(m_listing.view().snapshot.catalog));
}

void TableCursor::moveTo(int row)
{
    if (row >= m_listing.rowCount())
        m_listing.exposeAll();
    const QModelIndex index = m_listing.index(row, 0);
    m_table.selectionModel()->select(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table.selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    if (index.isValid())
        showRow(row); // the cursor may have been there without marking it
}

void TableCursor::moveToNext()
{
    m_listing.exposeAll();
    const int next = m_table.selectionModel()->hasSelection() ? m_table.currentIndex().row() + 1 : 0;
    if (next < m_listing.size())
        moveTo(next);
    constexpr int rowsAhead = 3;
    const int lastInView = std::min(m_table.currentIndex().row() + rowsAhead, m_listing.size() - 1);
    m_table.scrollTo(m_listing.index(lastInView, 0));
}

void TableCursor::moveToFirstOutside(const Selection& done)
{
    for (int row = 0; row < m_listing.size(); ++row) {
        const std::optional<PublicationId> paper = paperOf(subjectAt(row));
        if (paper && !done.contains(*paper)) {
            moveTo(row);
            m_table.scrollTo(m_table.currentIndex(), QTableView::PositionAtCenter);
            return;
        }
    }
}

void TableCursor::followCursor(const QModelIndex& current, const QModelIndex& previous)
{
    m_table.viewport()->update();
    // Qt puts the cursor on the first row when the table gets the focus, which is no choice of the user's.
    if (current.isValid() && (previous.isValid() || m_table.selectionModel()->hasSelection()))
        showRow(current.row());
}

void TableCursor::showRow(int row)
{
    m_lastRow = row;
    const Subject subject = subjectAt(row);
    // Rows that the query has left behind must not pass the old subject off as chosen for the new query.
    const bool areRowsCurrent = m_listing.view().query == m_session.navigation().query();
    if (areRowsCurrent || subject != m_focus.subject())
        m_focus.show(subject);
}

void TableCursor::followSubject()
{
    // An author's page leaves the marked publications as they are; another publication does not.
    if (!m_table.isVisible() || !m_listing.listsKindOf(m_focus.subject()))
        return;
    const QModelIndex current = m_table.currentIndex();
    if (current.isValid() && subjectAt(current.row()) == m_focus.subject())
        return;
    m_lastRow = rowOfSubject();
    if (m_lastRow >= 0)
        moveTo(m_lastRow);
    else
        m_table.selectionModel()->clear();
}

void TableCursor::followRows(const View& before)
{
    const bool wasResorted = std::exchange(m_wasResorted, false);
    const bool isSameListing = before.query == m_listing.view().query && !wasResorted;
    restoreScrolling(isSameListing);
    if (m_listing.view().query != m_session.navigation().query())
        return; // newer rows are on their way

    if (m_listing.size() == 0) {
        if (m_focus.isStale())
            m_focus.show({});
        return;
    }
    if (wasResorted || m_focus.isStale()) {
        moveTo(0);
        return;
    }
    if (const int row = rowOfSubject(); row >= 0) {
        moveTo(row);
        m_table.doItemsLayout();
        m_table.scrollTo(m_table.currentIndex(),
                         isSameListing ? QTableView::EnsureVisible : QTableView::PositionAtCenter);
        return;
    }

    // The subject has no row. If it has just lost one, as after a verdict, its successor takes over.
    const bool couldHaveRow = m_listing.listsKindOf(m_focus.subject()) || m_focus.subject() == Subject();
    if (isSameListing && couldHaveRow && m_lastRow >= 0 && !m_focus.isHeld())
        moveTo(std::min(m_lastRow, m_listing.size() - 1));
    else
        m_table.selectionModel()->setCurrentIndex(m_listing.index(0, 0), QItemSelectionModel::NoUpdate);
}

void TableCursor::restoreScrolling(bool isSameListing)
{
    if (isSameListing && m_lastScroll > 0) {
        m_listing.exposeAll();
        m_table.doItemsLayout();
        m_table.verticalScrollBar()->setValue(m_lastScroll);
    } else {
        m_table.scrollToTop();
    }
}

} // namespace carrel
