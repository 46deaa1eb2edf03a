#include "ui/catalog/facets/count_list.h"

#include "ui/catalog/facets/count_delegate.h"
#include "ui/kit/parts.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace carrel {

CountList::CountList(QAbstractItemModel* model, const QString& name)
{
    setAccessibleName(name);
    setModel(model);
    setItemDelegate(new CountDelegate(this));
    setFont(listFont(font()));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        emit picked(index.row(), QGuiApplication::keyboardModifiers());
    });
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_row = hasFocus() ? currentIndex().row() : -1; });
    connect(model, &QAbstractItemModel::modelReset, this, [this, model] {
        if (m_row >= 0)
            setCurrentIndex(model->index(std::min(m_row, model->rowCount() - 1), 0));
    });
}

void CountList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit picked(currentIndex().row(), event->modifiers());
    else
        QListView::keyPressEvent(event);
}

} // namespace carrel
