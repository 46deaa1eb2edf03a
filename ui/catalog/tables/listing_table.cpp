#include "ui/catalog/tables/listing_table.h"

#include "ui/catalog/tables/cell_delegate.h"
#include "ui/kit/parts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSettings>

namespace carrel {

ListingTable::ListingTable(Session& session, ListingModel* model, const QString& name)
    : m_session(session), m_model(model)
{
    setObjectName(name);
    model->setParent(this);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setFont(listFont(font()));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    restoreColumns();
    m_cursor = new TableCursor(session, *this, *model);

    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sortIndicatorChanged, model, &ListingModel::sort);
    connect(header, &QHeaderView::sectionResized, this, [this](int section) {
        if (section != 0)
            fitFirstColumn();
    });
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillColumnMenu(menu);
        menu->popup(header->mapToGlobal(at));
    });
}

ListingTable::~ListingTable()
{
    QSettings settings;
    settings.beginGroup(objectName());
    const QHeaderView* header = horizontalHeader();
    QStringList shown;
    for (int place = 0; place < header->count(); ++place)
        if (const int column = header->logicalIndex(place); !isColumnHidden(column))
            shown << m_model->columns()[column].name + u' ' + QString::number(columnWidth(column));
    settings.setValue("columns", shown);
    if (header->sortIndicatorSection() == ListingModel::ownOrder)
        return;
    settings.setValue("sort", m_model->columns()[header->sortIndicatorSection()].name);
    settings.setValue("descending", header->sortIndicatorOrder() == Qt::DescendingOrder);
}

void ListingTable::restoreColumns()
{
    // By name, so that what is saved outlasts a change to the columns that there are.
    QSettings settings;
    settings.beginGroup(objectName());
    const auto& columns = m_model->columns();
    const auto numberOf = [&](const QString& name) {
        return int(std::ranges::find(columns, name, &ListingModel::Column::name) - columns.begin());
    };
    const QStringList saved = settings.value("columns").toStringList();
    QHeaderView* header = horizontalHeader();
    for (int column = 0; column < std::ssize(columns); ++column) {
        setColumnWidth(column, std::max(columns[column].width * fontMetrics().horizontalAdvance(u'x'),
                                        fontMetrics().horizontalAdvance(columns[column].title) + 32));
        setColumnHidden(column, column > 0 && (!saved.isEmpty() || !columns[column].shown));
    }
    for (int place = 0; const QString& entry : saved) {
        if (const int column = numberOf(entry.section(u' ', 0, 0)); column < std::ssize(columns)) {
            showColumn(column);
            setColumnWidth(column, entry.section(u' ', 1).toInt());
            header->moveSection(header->visualIndex(column), place++);
        }
    }
    const int sorted = numberOf(settings.value("sort").toString());
    header->setSortIndicator(sorted < std::ssize(columns) ? sorted : m_model->sortColumn(),
                             settings.value("descending", true).toBool() ? Qt::DescendingOrder
                                                                         : Qt::AscendingOrder);
    m_model->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
}

void ListingTable::fillColumnMenu(QMenu* menu)
{
    QMenu* sorting = menu->addMenu(tr("&Sort By"));
    menu->addSeparator();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const ListingModel::Column& described = m_model->columns()[column];
        QAction* shown = menu->addAction(described.title, this, [this, column](bool on) {
            setColumnHidden(column, !on);
            emit columnsChanged();
        });
        shown->setCheckable(true);
        shown->setChecked(!isColumnHidden(column));
        shown->setEnabled(column > 0);

        const bool current = horizontalHeader()->sortIndicatorSection() == column;
        const bool descending =
            current ? horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder : described.numeric;
        QAction* sort = sorting->addAction(described.title, this, [this, column, descending] {
            horizontalHeader()->setSortIndicator(column,
                                                 descending ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        sort->setCheckable(true);
        sort->setChecked(current);
    }
}

void ListingTable::fitFirstColumn()
{
    const int others = horizontalHeader()->length() - columnWidth(0);
    setColumnWidth(0, std::max(viewport()->width() - others, 24 * fontMetrics().horizontalAdvance(u'x')));
}

void ListingTable::selectAll()
{
    m_model->exposeAll();
    QTableView::selectAll();
}

void ListingTable::showEvent(QShowEvent* event)
{
    m_model->setActive(true);
    QTableView::showEvent(event);
}

void ListingTable::hideEvent(QHideEvent* event)
{
    m_model->setActive(false);
    QTableView::hideEvent(event);
}

void ListingTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitFirstColumn();
}

void ListingTable::keyPressEvent(QKeyEvent* event)
{
    m_model->exposeAll();
    const bool extending =
        event->modifiers().testFlag(Qt::ShiftModifier) && selectionMode() == ExtendedSelection;
    // Home and End go to the first and the last row, where Qt's own would go along the row.
    if (event->key() == Qt::Key_Home) {
        jumpTo(0, extending);
    } else if (event->key() == Qt::Key_End) {
        jumpTo(m_model->rowCount() - 1, extending);
    } else if (event->key() == Qt::Key_Down && currentIndex().isValid() &&
               !selectionModel()->hasSelection()) {
        m_cursor->moveTo(currentIndex().row());
    } else if (event->text().isEmpty() || !event->text().front().isPrint()) {
        QTableView::keyPressEvent(event); // but no keyboard search, which would read every row
    } else {
        event->ignore();
    }
}

void ListingTable::jumpTo(int row, bool extending)
{
    const int from = extending ? currentIndex().row() : row;
    m_cursor->moveTo(row);
    const QModelIndex topLeft = m_model->index(std::min(from, row), 0);
    const QModelIndex bottomRight = m_model->index(std::max(from, row), m_model->columnCount() - 1);
    selectionModel()->select({topLeft, bottomRight}, QItemSelectionModel::ClearAndSelect);
}

} // namespace carrel
