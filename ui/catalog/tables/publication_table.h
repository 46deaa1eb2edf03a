// The table of publications, whose marked rows are what actions act on and what can be dragged.
#pragma once

#include "ui/catalog/tables/listing_table.h"

class QMimeData;

namespace carrel {

class PublicationTable : public ListingTable {
    Q_OBJECT

public:
    explicit PublicationTable(Session& session);

    /// What a drag of the chosen publications carries.
    void setDragData(std::function<QMimeData*()> dragData) { m_dragData = std::move(dragData); }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void startDrag(Qt::DropActions actions) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::vector<PublicationId> marked() const;
    void tellMarked();
    void fitRows();
    void followCollection();

    std::function<QMimeData*()> m_dragData;
    std::optional<std::pair<int, Qt::SortOrder>> m_orderOutside; ///< while a collection is shown
};

} // namespace carrel
