#include "ui/kit/keyboard.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QSplitter>

namespace carrel {

namespace {

void addWidgetsOf(const QLayout* layout, QWidgetList& widgets)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            widgets << widget;
        addWidgetsOf(layout->itemAt(index)->layout(), widgets);
    }
}

void addInOrder(QWidget* widget, QWidgetList& order)
{
    order << widget;
    QWidgetList children;
    addWidgetsOf(widget->layout(), children);
    if (const auto* splitter = qobject_cast<QSplitter*>(widget))
        for (int index = 0; index < splitter->count(); ++index)
            children << splitter->widget(index);
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!children.contains(child))
            children << child;
    for (QWidget* child : children)
        if (child->isVisible() && child->isEnabled() && !child->isWindow())
            addInOrder(child, order);
}

class KeyMender : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::KeyPress) {
            const auto* label = qobject_cast<QLabel*>(watched);
            return label && key->key() == Qt::Key_Backtab && moveFocusAsLaidOut(*label->window(), false);
        }
        if (!qobject_cast<QMenu*>(QApplication::activePopupWidget()) ||
            key->modifiers().testFlag(Qt::ControlModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

bool moveFocusAsLaidOut(QWidget& window, bool next)
{
    QWidgetList order;
    addInOrder(&window, order);
    if (!next)
        std::ranges::reverse(order);
    const qsizetype current = order.indexOf(window.focusWidget());
    for (qsizetype step = 1; step <= order.size(); ++step) {
        QWidget* widget = order[(current + step) % order.size()];
        const auto* label = qobject_cast<QLabel*>(widget);
        if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
            (label && !label->text().contains("<a ")))
            continue;
        widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        if (label) {
            // A label that gets the focus has no current link until it gets a Tab of its own.
            QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {});
            QApplication::sendEvent(widget, &tab);
        }
        return true;
    }
    return false;
}

void mendKeys(QWidget& window)
{
    qApp->installEventFilter(new KeyMender(&window));
}

void confineBareKeys(const QObject& owner, const QWidgetList& places)
{
    for (QAction* action : owner.findChildren<QAction*>()) {
        const QKeySequence keys = action->shortcut();
        if (keys.isEmpty() || keys[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            continue;
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        for (QWidget* place : places)
            place->addAction(action);
    }
}

} // namespace carrel
