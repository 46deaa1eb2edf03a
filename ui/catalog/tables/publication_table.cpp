#include "ui/catalog/tables/publication_table.h"

#include "models/session/publication_model.h"
#include "models/session/remembered.h"
#include "ui/catalog/tables/cell_delegate.h"
#include "ui/kit/icons.h"

#include <QDrag>
#include <QHeaderView>
#include <QMimeData>

namespace carrel {

PublicationTable::PublicationTable(Session& session)
    : ListingTable(session, new PublicationModel(session), "publications")
{
    setItemDelegateForColumn(PublicationModel::Title, new TitleDelegate(this));
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    fitRows();
    connect(this, &ListingTable::columnsChanged, this, &PublicationTable::fitRows);
    connect(&listing(), &ListingModel::modelReset, this, &PublicationTable::tellMarked);

    connect(&session, &Session::viewChanged, this, &PublicationTable::followCollection);
}

void PublicationTable::followCollection()
{
    QHeaderView* header = horizontalHeader();
    const bool showsCollection = session().view().isCollection();
    if (showsCollection && !m_orderOutside) {
        m_orderOutside = {header->sortIndicatorSection(), header->sortIndicatorOrder()};
        header->setSortIndicator(ListingModel::ownOrder, Qt::AscendingOrder);
    } else if (!showsCollection && m_orderOutside) {
        const auto [column, order] = *m_orderOutside;
        m_orderOutside.reset();
        header->setSortIndicator(column, order);
    }
}

void PublicationTable::fitRows()
{
    const int line = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(isColumnHidden(PublicationModel::Authors) ? 2 * line + 11
                                                                                      : line + 12);
    viewport()->update();
}

std::vector<PublicationId> PublicationTable::marked() const
{
    // By ranges: asking Qt for the selected rows takes a second for each million.
    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.emplace_back(range.top(), range.bottom());
    std::ranges::sort(ranges);
    const auto& publications = static_cast<const PublicationModel&>(listing());
    std::vector<PublicationId> ids;
    int next = 0; // ranges may overlap
    for (const auto& [top, bottom] : ranges)
        for (next = std::max(next, top); next <= bottom; ++next)
            ids.push_back(publications.publicationAt(next));
    return RememberedPapers(listing().view().snapshot.catalog, std::move(ids)).in(session().catalog());
}

void PublicationTable::tellMarked()
{
    if (isVisible() && selectionModel()->hasSelection())
        session().focus().setMarked([this] { return marked(); });
    else
        session().focus().setMarked({});
}

void PublicationTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    ListingTable::selectionChanged(selected, deselected);
    tellMarked();
}

void PublicationTable::startDrag(Qt::DropActions /*actions*/)
{
    if (!m_dragData)
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(m_dragData());
    drag->mimeData()->setData(PublicationModel::mimeType, {});
    drag->setPixmap(icon("publication", QPalette::Link).pixmap(28));
    drag->exec(Qt::CopyAction);
}

void PublicationTable::showEvent(QShowEvent* event)
{
    ListingTable::showEvent(event);
    tellMarked();
}

void PublicationTable::hideEvent(QHideEvent* event)
{
    ListingTable::hideEvent(event);
    session().focus().setMarked({});
}

} // namespace carrel
