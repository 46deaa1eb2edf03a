#include "ui/catalog/tables/publication_table.h"

#include "models/session/publication_model.h"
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
    connect(&session, &Session::nextWanted, this, [this] {
        listing().exposeAll();
        if (const int next = selectionModel()->hasSelection() ? currentIndex().row() + 1 : 0;
            next < listing().rowCount())
            setCursorRow(next);
        constexpr int rowsAhead = 3;
        scrollTo(listing().index(std::min(currentIndex().row() + rowsAhead, listing().rowCount() - 1), 0));
    });
    connect(&session, &Session::firstWanted, this, [this](const std::function<bool(PublicationId)>& wanted) {
        setFocus();
        for (int row = 0; row < listing().size(); ++row) {
            if (const Subject subject = subjectAt(row);
                subject != Subject() && wanted(std::get<PublicationId>(subject))) {
                setCursorRow(row);
                return scrollTo(currentIndex(), PositionAtCenter);
            }
        }
    });
    connect(&session, &Session::viewChanged, this, &PublicationTable::followCollection);
}

void PublicationTable::followCollection()
{
    QHeaderView* header = horizontalHeader();
    const bool shown = session().view().isCollection();
    if (shown == m_orderOutside.has_value())
        return;
    const auto [column, order] =
        m_orderOutside.value_or(std::pair(ListingModel::ownOrder, Qt::AscendingOrder));
    m_orderOutside =
        shown ? std::optional(std::pair(header->sortIndicatorSection(), header->sortIndicatorOrder()))
              : std::nullopt;
    header->setSortIndicator(column, order);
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
    const bool sameIds = listing().view().snapshot.catalog.sharesIdsWith(session().catalog());
    std::vector<PublicationId> ids;
    for (int row = 0; const auto& [top, bottom] : ranges) {
        for (row = std::max(row, top); row <= bottom; ++row) {
            const Subject subject = sameIds ? publications.publicationAt(row) : subjectAt(row);
            if (const auto* id = std::get_if<PublicationId>(&subject))
                ids.push_back(*id);
        }
    }
    return ids;
}

void PublicationTable::tellMarked()
{
    if (isVisible() && selectionModel()->hasSelection())
        session().setMarked([this] { return marked(); });
    else
        session().setMarked({});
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
    session().setMarked({});
}

} // namespace carrel
