// Paints the cells of a listing, with the query's matches highlighted.
#pragma once

#include "models/session/listing_model.h"

#include <QStyledItemDelegate>

namespace carrel {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    static constexpr int margin = 8;

    virtual void paintContent(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const;
    /// One line in the painter's font and pen, cut to fit.
    static void paintText(QPainter* painter, const QRect& rect, const QPalette& palette,
                          const QModelIndex& index);
};

/// A publication's title with the user's marks and, while they have no column, its authors under it.
class TitleDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

private:
    void paintContent(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override;
};

} // namespace carrel
