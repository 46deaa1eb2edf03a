#include "ui/kit/plain_table.h"

#include "ui/kit/icons.h"

#include <QPainter>

namespace carrel {

namespace {

/// Qt's own asks whether whole columns are selected, which takes time for each row.
class QuickHeader : public QHeaderView {
public:
    explicit QuickHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

private:
    QSize sectionSizeFromContents(int section) const override
    {
        return {fontMetrics().horizontalAdvance(model()->headerData(section, orientation()).toString()) + 20,
                fontMetrics().height() + 11};
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        QStyleOptionHeader option;
        option.initFrom(this);
        option.rect = rect;
        style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);

        const int alignment = model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt();
        const bool sorted = isSortIndicatorShown() && section == sortIndicatorSection();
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
};

} // namespace

PlainTable::PlainTable(QWidget* parent) : QTableView(parent)
{
    setHorizontalHeader(new QuickHeader(this));
    horizontalHeader()->setMinimumSectionSize(40);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
}

} // namespace carrel
