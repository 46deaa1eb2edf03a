#include "ui/catalog/tables/listing_table.h"

#include "ui/catalog/tables/cell_delegate.h"
#include "ui/kit/parts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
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

    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_resorted = true;
        m_model->sort(column, order);
    });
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
    connect(model, &ListingModel::modelAboutToBeReset, this,
            [this] { m_lastScroll = verticalScrollBar()->value(); });
    connect(model, &ListingModel::relisted, this, &ListingTable::placeCursor);
    connect(&session, &Session::subjectChanged, this, &ListingTable::followSubject);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { m_session.show(subjectAt(index.row())); });
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { m_session.visit(subjectAt(index.row())); });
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
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) { // to the first or last row, not column
        const int row = event->key() == Qt::Key_Home ? 0 : m_model->rowCount() - 1;
        const int from =
            event->modifiers().testFlag(Qt::ShiftModifier) && selectionMode() == ExtendedSelection
                ? currentIndex().row()
                : row;
        setCursorRow(row);
        selectionModel()->select({m_model->index(std::min(from, row), 0),
                                  m_model->index(std::max(from, row), m_model->columnCount() - 1)},
                                 QItemSelectionModel::ClearAndSelect);
    } else if (event->key() == Qt::Key_Down && currentIndex().isValid() &&
               !selectionModel()->hasSelection()) {
        setCursorRow(currentIndex().row());
    } else if (event->text().isEmpty() || !event->text().front().isPrint()) {
        QTableView::keyPressEvent(event); // but no keyboard search, which would read every row
    } else {
        event->ignore();
    }
}

Subject ListingTable::subjectAt(int row) const
{
    return carriedOver(m_model->subjectAt(row), m_model->view().snapshot.catalog, m_session.catalog());
}

int ListingTable::rowOfSubject() const
{
    return m_model->rowOf(
        carriedOver(m_session.subject(), m_session.catalog(), m_model->view().snapshot.catalog));
}

void ListingTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
    // Qt puts the cursor on the first row when the table gets the focus, which is no choice of the user's.
    if (current.isValid() && (previous.isValid() || selectionModel()->hasSelection()))
        showRow(current.row());
}

void ListingTable::showRow(int row)
{
    m_lastRow = row;
    // Rows that the query has left behind must not pass the old subject off as chosen for the new query.
    if (m_model->view().query == m_session.query() || subjectAt(row) != m_session.subject())
        m_session.show(subjectAt(row));
}

void ListingTable::setCursorRow(int row)
{
    if (row >= m_model->rowCount())
        m_model->exposeAll();
    const QModelIndex index = m_model->index(row, 0);
    selectionModel()->select(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    if (index.isValid())
        showRow(row); // the cursor may have been there without marking it
}

void ListingTable::placeCursor(const View& before)
{
    const bool resorted = std::exchange(m_resorted, false);
    const bool sameListing = before.query == m_model->view().query && !resorted;
    if (sameListing && m_lastScroll > 0) {
        m_model->exposeAll();
        updateGeometries();
        verticalScrollBar()->setValue(m_lastScroll);
    } else {
        scrollToTop();
    }
    if (m_model->view().query != m_session.query())
        return;
    if (m_model->rowCount() == 0)
        return m_session.subjectIsStale() ? m_session.show({}) : void();

    const bool fresh = resorted || m_session.subjectIsStale();
    const int row = fresh ? 0 : rowOfSubject();
    const bool ofThisSort =
        m_session.subject().index() == m_model->subjectAt(0).index() || m_session.subject() == Subject();
    if (row >= 0)
        setCursorRow(row);
    else if (sameListing && ofThisSort && m_lastRow >= 0 && !m_session.holdsSubject())
        setCursorRow(std::min(m_lastRow, m_model->size() - 1)); // its row is gone, as after a verdict
    else
        selectionModel()->setCurrentIndex(m_model->index(0, 0), QItemSelectionModel::NoUpdate);
    if (row > 0) {
        updateGeometries();
        scrollTo(currentIndex(), sameListing ? EnsureVisible : PositionAtCenter);
    }
}

void ListingTable::followSubject()
{
    if (!isVisible() || (currentIndex().isValid() && subjectAt(currentIndex().row()) == m_session.subject()))
        return;
    // An author's page leaves the marked publications as they are; another publication does not.
    if (m_model->rowCount() == 0 || m_session.subject().index() != m_model->subjectAt(0).index())
        return;
    m_lastRow = rowOfSubject();
    m_lastRow >= 0 ? setCursorRow(m_lastRow) : selectionModel()->clear();
}

} // namespace carrel
