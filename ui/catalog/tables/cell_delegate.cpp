#include "ui/catalog/tables/cell_delegate.h"

#include "models/base/guarded.h"
#include "models/session/publication_model.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTableView>
#include <QToolTip>

namespace carrel {
namespace {

/// Paints from the right edge of `rect`, which shrinks by what they take.
void paintSymbols(QPainter* painter, QRect& rect, const QPalette& palette, const Marks& marks)
{
    const auto add = [&](bool shown, std::string_view name, const QColor& colour) {
        if (!shown)
            return;
        constexpr int side = 14;
        icon(name, colour)
            .paint(painter, QRect(rect.right() - side + 1, rect.center().y() - side / 2 + 1, side, side));
        rect.setRight(rect.right() - side - 4);
    };
    const QColor muted = palette.color(QPalette::PlaceholderText);
    add(marks.starred, "star-filled", seriesColour(1, isDark(palette)));
    add(!marks.collections.empty(), "collection", palette.color(QPalette::Link));
    add(!marks.exclusions.empty(), "close", warningColour(palette));
    add(marks.status != ReadingStatus::Unread, marks.status == ReadingStatus::Read ? "check" : "read", muted);
    add(!marks.note.isEmpty(), "note", muted);
    add(!marks.pdf.isEmpty(), "attachment", muted);
}

/// And the reasons for excluding it.
void paintTags(QPainter* painter, QRect& rect, const QPalette& palette, const Marks& marks)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(scaled(painter->font(), 0.9));
    const QFontMetrics metrics = painter->fontMetrics();
    const int limit = rect.center().x();
    std::vector<Tag> chips;
    for (const Exclusion& exclusion : marks.exclusions)
        if (!exclusion.reason.isEmpty())
            chips.push_back({0, exclusion.reason, palette.color(QPalette::PlaceholderText).name()});
    chips.insert(chips.end(), marks.tags.begin(), marks.tags.end());
    for (const Tag& tag : chips) {
        const QString name = metrics.elidedText(tag.name, Qt::ElideRight, 100);
        QRect chip(0, 0, metrics.horizontalAdvance(name) + 10, metrics.height());
        chip.moveCenter(rect.center());
        chip.moveRight(rect.right());
        if (chip.left() < limit)
            break;
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(palette.color(QPalette::Base), QColor(tag.colour), 0.3));
        painter->drawRoundedRect(chip, 4, 4);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(chip, Qt::AlignCenter, name);
        rect.setRight(chip.left() - 5);
    }
    painter->restore();
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const QPalette& palette = option.palette;
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, palette.highlight());
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), palette.midlight());
    const auto* view = static_cast<const QAbstractItemView*>(option.widget);
    if (option.rect.left() == 0 && view->hasFocus() && view->currentIndex().row() == index.row())
        painter->fillRect(0, option.rect.y(), 3, option.rect.height() - 1, palette.link());
    painter->setFont(option.font);
    painter->setPen(palette.color(index.column() == 0 ? QPalette::Text : QPalette::PlaceholderText));
    paintContent(painter, option, index);
}

void CellDelegate::paintContent(QPainter* painter, const QStyleOptionViewItem& option,
                                const QModelIndex& index) const
{
    paintText(painter, option.rect.adjusted(margin, 0, -margin, 0), option.palette, index);
}

void CellDelegate::paintText(QPainter* painter, const QRect& rect, const QPalette& palette,
                             const QModelIndex& index)
{
    // Shaping is most of the cost of a row, so no more is shaped than could fit.
    const QFontMetrics metrics = painter->fontMetrics();
    QString text = index.data().toString();
    text.truncate(2 * rect.width() / std::max(2, metrics.averageCharWidth()) + 8);
    if (text.size() * metrics.maxWidth() > rect.width())
        text = metrics.elidedText(text, Qt::ElideRight, rect.width());
    for (const TextRange match : index.data(ListingModel::MatchesRole).value<std::vector<TextRange>>()) {
        if (match.start >= text.size() - 1)
            break;
        const int left = metrics.horizontalAdvance(text, match.start);
        const int right =
            metrics.horizontalAdvance(text, std::min(match.start + match.length, int(text.size())));
        painter->fillRect(rect.x() + left, rect.y() + (rect.height() - metrics.height()) / 2, right - left,
                          metrics.height(), matchColour(palette));
    }
    painter->drawText(rect, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                      text);
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index)
{
    const QString text = index.data().toString();
    const bool cut = option.fontMetrics.horizontalAdvance(text) > option.rect.width() - 2 * margin;
    QToolTip::showText(event->globalPos(), cut ? plainToolTip(text) : QString(), view->viewport(),
                       option.rect);
    return true;
}

void TitleDelegate::paintContent(QPainter* painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const
{
    const auto* model = static_cast<const PublicationModel*>(index.model());
    const Marks marks =
        guarded([&] { return model->view().snapshot.user.marks(model->publicationAt(index.row())); });
    QRect title = option.rect.adjusted(margin, 0, -margin, -1);
    if (static_cast<const QTableView*>(option.widget)->isColumnHidden(PublicationModel::Authors)) {
        QRect under = title;
        title.setTop(title.center().y() - option.fontMetrics.height() + 2);
        title.setHeight(option.fontMetrics.height());
        under.setTop(title.bottom() + 1);
        under.setHeight(option.fontMetrics.height() - 1);
        painter->setFont(scaled(option.font, 0.9));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        paintTags(painter, under, option.palette, marks);
        paintText(painter, under, option.palette, index.siblingAtColumn(PublicationModel::Authors));
        painter->setFont(option.font);
    } else {
        paintTags(painter, title, option.palette, marks);
    }
    const bool setAside = !marks.exclusions.empty() && marks.collections.empty();
    painter->setPen(option.palette.color(setAside ? QPalette::PlaceholderText : QPalette::Text));
    paintSymbols(painter, title, option.palette, marks);
    paintText(painter, title, option.palette, index);
}

} // namespace carrel
