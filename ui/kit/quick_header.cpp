#include "ui/kit/quick_header.h"

#include "ui/kit/icons.h"

#include <QPainter>

namespace carrel {

QuickHeader::QuickHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
    setMinimumSectionSize(40);
}

void QuickHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    QStyleOptionHeader option;
    option.initFrom(this);
    option.rect = rect;
    style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);

    const int alignment = model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt();
    const bool sorted = section == sortIndicatorSection();
    const QRect room = rect.adjusted(8, 0, -8, 0);
    const QString title = fontMetrics().elidedText(model()->headerData(section, orientation()).toString(),
                                                   Qt::ElideRight, room.width() - (sorted ? 14 : 0));
    painter->setPen(palette().color(sorted ? QPalette::Text : QPalette::PlaceholderText));
    painter->drawText(room, alignment, title);
    const int width = fontMetrics().horizontalAdvance(title);
    if (sorted)
        icon(sortIndicatorOrder() == Qt::AscendingOrder ? "up" : "down")
            .paint(painter,
                   QRect(alignment & Qt::AlignRight ? room.right() - width - 14 : room.left() + width + 3,
                         rect.center().y() - 5, 12, 12));
}

} // namespace carrel
