#include "ui/kit/flat_style.h"

#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyleOption>

namespace carrel {
namespace {

void drawBox(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& edge, qreal radius = 5)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge.isValid() ? QPen(edge) : Qt::NoPen);
    painter->setBrush(fill.isValid() ? QBrush(fill) : Qt::NoBrush);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool has(const QStyleOption* option, QStyle::State state)
{
    return (option->state & state) == state;
}

QColor edgeOf(const QStyleOption* option)
{
    const QPalette& palette = option->palette;
    return has(option, QStyle::State_HasFocus)
               ? palette.color(QPalette::Link)
               : blend(palette.color(QPalette::Mid), palette.color(QPalette::Dark), 0.5);
}

/// `ground`, darker under the pointer and more so when pressed.
QColor faceOf(const QStyleOption* option, QPalette::ColorRole ground)
{
    if (has(option, QStyle::State_On))
        return option->palette.color(QPalette::Highlight);
    double depth = 0;
    if (has(option, QStyle::State_Sunken))
        depth = 0.14;
    else if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        depth = 0.07;
    return blend(option->palette.color(ground), option->palette.color(QPalette::Text), depth);
}

void drawRuleUnder(QPainter* painter, const QRect& rect, const QColor& colour, int height = 1)
{
    painter->fillRect(rect.x(), rect.bottom() - height + 1, rect.width(), height, colour);
}

/// For the parts that Fusion fills with the highlight, which is too pale for them.
template <class Option>
Option accented(const QStyleOption* option)
{
    Option copy = *qstyleoption_cast<const Option*>(option);
    copy.palette.setColor(QPalette::Highlight, copy.palette.color(QPalette::Link));
    return copy;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion")
{
    qApp->installEventFilter(this);
}

bool FlatStyle::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Mnemonics are underlined only while Alt is held.
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    const bool isAlt = isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Alt;
    if (!isAlt && event->type() != QEvent::WindowDeactivate)
        return false;
    const bool held = event->type() == QEvent::KeyPress;
    if (held != m_altHeld) {
        m_altHeld = held;
        for (QWidget* window : QApplication::topLevelWidgets())
            window->update();
    }
    return false;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
                               has(option, State_Enabled);
        drawBox(painter, option->rect, faceOf(option, isDefault ? QPalette::Highlight : QPalette::Button),
                edgeOf(option));
        return;
    }
    case PE_PanelButtonTool:
        if (!has(option, State_AutoRaise)) {
            drawBox(painter, option->rect, faceOf(option, QPalette::Button), edgeOf(option));
            return;
        }
        drawBox(painter, option->rect, faceOf(option, QPalette::Window), {});
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            drawBox(painter, option->rect, palette.color(QPalette::Base), edgeOf(option));
        return;
    case PE_Frame: drawBox(painter, option->rect, {}, edgeOf(option), 0); return;
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange) && !(widget && widget->inherits("QTableView")))
            drawBox(painter, option->rect, {}, palette.color(QPalette::Link), 3);
        return;
    case PE_IndicatorCheckBox: {
        const bool marked = has(option, State_On) || has(option, State_NoChange);
        drawBox(painter, option->rect, palette.color(marked ? QPalette::Link : QPalette::Base),
                marked ? QColor() : palette.color(QPalette::PlaceholderText), 3);
        if (marked)
            icon(has(option, State_On) ? "check" : "remove", QPalette::BrightText)
                .paint(painter, option->rect);
        return;
    }
    case PE_IndicatorRadioButton: {
        const bool on = has(option, State_On);
        const qreal radius = option->rect.height() / 2.0;
        drawBox(painter, option->rect, palette.color(on ? QPalette::Link : QPalette::Base),
                on ? QColor() : palette.color(QPalette::PlaceholderText), radius);
        drawBox(painter, option->rect.adjusted(4, 4, -4, -4), palette.color(QPalette::Base), {}, radius - 4);
        return;
    }
    case PE_PanelMenu:
        drawBox(painter, option->rect, palette.color(QPalette::Base), palette.color(QPalette::Dark), 0);
        return;
    case PE_FrameMenu: return;
    case PE_FrameTabBarBase: drawRuleUnder(painter, option->rect, palette.color(QPalette::Mid)); return;
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case CE_TabBarTabShape:
        if (has(option, State_Selected) || has(option, State_MouseOver))
            drawRuleUnder(painter, option->rect.adjusted(6, 0, -6, 0),
                          palette.color(has(option, State_Selected) ? QPalette::Link : QPalette::Dark), 2);
        return;
    case CE_TabBarTabLabel: {
        QStyleOptionTab tab = *qstyleoption_cast<const QStyleOptionTab*>(option);
        if (!has(option, State_Selected))
            tab.palette.setColor(QPalette::WindowText, palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawControl(element, &tab, painter, widget);
        return;
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, palette.base());
        if (element == CE_HeaderSection)
            painter->fillRect(option->rect.right(), option->rect.y() + 7, 1, option->rect.height() - 14,
                              palette.midlight());
        drawRuleUnder(painter, option->rect, palette.color(QPalette::Mid));
        return;
    case CE_HeaderLabel: {
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        header.palette.setColor(QPalette::ButtonText, palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawControl(element, &header, painter, widget);
        return;
    }
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
            painter->fillRect(option->rect.x() + 6, option->rect.center().y(), option->rect.width() - 12, 1,
                              palette.mid());
            return;
        }
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    case CE_Splitter: painter->fillRect(option->rect, palette.mid()); return;
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: painter->fillRect(option->rect, palette.window()); return;
    case CE_MenuBarItem: {
        if (has(option, State_Selected))
            drawBox(painter, option->rect, palette.color(QPalette::Highlight), {});
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the label alone, without Fusion's ground
        QCommonStyle::drawControl(element, option, painter, widget);
        return;
    }
    case CE_ProgressBarGroove: drawBox(painter, option->rect, palette.color(QPalette::Mid), {}, 3); return;
    case CE_ProgressBarContents: {
        const auto bar = accented<QStyleOptionProgressBar>(option);
        QProxyStyle::drawControl(element, &bar, painter, widget);
        return;
    }
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    if (control == CC_ScrollBar) {
        const auto* area = widget && widget->parentWidget()
                               ? qobject_cast<QAbstractScrollArea*>(widget->parentWidget()->parentWidget())
                               : nullptr;
        painter->fillRect(option->rect,
                          area ? area->viewport()->palette().brush(area->viewport()->backgroundRole())
                               : palette.base());
        const QRect handle =
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        drawBox(painter, handle,
                palette.color(has(option, State_MouseOver) ? QPalette::PlaceholderText : QPalette::Dark), {},
                3);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        drawBox(painter, option->rect,
                combo->editable ? palette.color(QPalette::Base) : faceOf(option, QPalette::Button),
                edgeOf(option));
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        icon("down").paint(painter, alignedRect(option->direction, Qt::AlignCenter, {12, 12}, arrow));
    } else if (control == CC_Slider) {
        const auto slider = accented<QStyleOptionSlider>(option);
        QProxyStyle::drawComplexControl(control, &slider, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // The bar is laid out as if its two buttons lay just outside it.
    QStyleOptionSlider longer = *qstyleoption_cast<const QStyleOptionSlider*>(option);
    const int button = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint step = longer.orientation == Qt::Horizontal ? QPoint(button, 0) : QPoint(0, button);
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * step);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-step);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_TabBarTab: return {fusion.width(), line + 18};
    case CT_PushButton: return {fusion.width() + 10, std::max(fusion.height(), line + 11)};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_HeaderSection: return fusion.expandedTo({0, line + 11});
    case CT_ItemViewItem: return fusion.expandedTo({0, line + 8});
    default: return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_ScrollBarSliderMin: return 32;
    case PM_SplitterWidth: return 1;
    case PM_ToolBarIconSize: return 18;
    case PM_HeaderMargin: return 6;
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    case PM_MessageBoxIconSize: return 32;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
        hint == SH_ComboBox_Popup || hint == SH_ItemView_ActivateItemOnSingleClick)
        return false;
    if (hint == SH_UnderlineShortcut)
        return m_altHeld || qobject_cast<const QMenu*>(widget);
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QIcon FlatStyle::standardIcon(StandardPixmap standard, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (standard) {
    case SP_LineEditClearButton: return icon("close", QPalette::PlaceholderText);
    case SP_MessageBoxInformation: return icon("info", QPalette::Link);
    case SP_MessageBoxQuestion: return icon("help", QPalette::Link);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return icon("warning");
    default: return QProxyStyle::standardIcon(standard, option, widget);
    }
}

} // namespace carrel
