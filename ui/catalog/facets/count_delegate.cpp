#include "ui/catalog/facets/count_delegate.h"

#include "models/session/facet_model.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace carrel {

void CountDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const auto facet = index.data(FacetModel::FacetRole).value<Facet>();
    const QPalette& palette = option.palette;
    const QRect row = option.rect.adjusted(6, 1, -6, -1);
    QRect text = row.adjusted(6, 0, -6, 0);
    painter->setPen(palette.color(QPalette::Active, QPalette::PlaceholderText));
    if (facet.type == Facet::Type::Heading) {
        painter->setFont(headingFont(option.font));
        painter->drawText(text.adjusted(0, 0, 0, -2), Qt::AlignBottom, facet.label);
        return;
    }

    const QColor ground = palette.color(QPalette::Window);
    if (facet.applied)
        painter->fillRect(row, palette.highlight());
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(row, blend(ground, palette.color(QPalette::Text), 0.08));
    else
        painter->fillRect(row.x(), row.y(), qRound(row.width() * facet.share), row.height(),
                          blend(ground, palette.color(QPalette::Link), 0.085));
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(row.x(), row.y(), 2, row.height(), palette.link());

    if (const auto symbol = index.data(Qt::DecorationRole).value<QIcon>(); !symbol.isNull()) {
        symbol.paint(painter, QRect(text.x(), text.y(), 16, text.height()));
        text.setLeft(text.x() + 22);
    }
    painter->setFont(facet.type == Facet::Type::More ? scaled(option.font, 0.9) : option.font);
    if (facet.type == Facet::Type::Value) {
        QRect used;
        painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(facet.count), &used);
        text.setRight(used.left() - 8);
    }
    painter->setPen(palette.color(facet.type == Facet::Type::More ? QPalette::Link : QPalette::Text));
    painter->drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(facet.label, Qt::ElideRight, text.width()));
}

QSize CountDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const bool heading = index.data(FacetModel::FacetRole).value<Facet>().type == Facet::Type::Heading;
    return {0, option.fontMetrics.height() + (heading ? 10 : 6)};
}

bool CountDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                              const QModelIndex& index)
{
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()),
                       view->viewport(), option.rect);
    return true;
}

} // namespace carrel
