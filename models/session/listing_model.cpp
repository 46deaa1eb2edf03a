#include "models/session/listing_model.h"

#include "models/base/guarded.h"

namespace carrel {

ListingModel::ListingModel(Session& session, std::vector<Column> columns, Lister lister, int sortColumn)
    : m_session(session), m_columns(std::move(columns)), m_lister(lister), m_sortColumn(sortColumn)
{
    connect(&session, &Session::viewChanged, this, &ListingModel::relist);

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ListingModel::exposeAll);
}

int ListingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_exposed;
}

int ListingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant ListingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const auto field = m_columns[index.column()].field;
    const bool wantsText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
    const bool wantsMatches = role == MatchesRole && field;
    if (!wantsText && !wantsMatches)
        return {};
    // A row that damage hides stays empty until the session has rebuilt the catalog.
    if (!m_cells.contains(index.row()))
        m_cells.insert(index.row(), new QStringList(guarded([&] { return cellsOf(idAt(index.row())); })));
    const QString text = m_cells[index.row()]->value(index.column());
    if (wantsMatches)
        return QVariant::fromValue(matchesIn(text.toStdString(), wantedPhrases(*m_view.parsed, *field)));
    return text;
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (m_columns[section].numeric ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::InitialSortOrderRole)
        return m_columns[section].numeric ? Qt::DescendingOrder : Qt::AscendingOrder;
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

void ListingModel::sort(int column, Qt::SortOrder order)
{
    if (column < ownOrder || column >= columnCount())
        return;
    m_sortColumn = column;
    // A lister gives numbers from the largest down, and text from the first letter on.
    const bool isListedDescending = column != ownOrder && m_columns[column].numeric;
    m_reversed = column != ownOrder && (order == Qt::DescendingOrder) != isListedDescending;
    relist();
}

void ListingModel::setActive(bool active)
{
    m_active = active;
    if (m_stale)
        relist();
}

void ListingModel::relist()
{
    m_pause.stop();
    m_stale = !m_active || !m_session.loaded();
    if (m_stale) {
        m_job.cancel();
        return;
    }
    const auto list = [view = m_session.view(), lister = m_lister, column = m_sortColumn,
                       reversed = m_reversed](const Progress& progress) {
        RowIds ids = lister(view, column, progress);
        if (reversed)
            ids.reverse();
        return ids;
    };
    m_job.start(list, [this, view = m_session.view()](RowIds ids) { take(view, std::move(ids)); });
}

void ListingModel::take(const View& view, RowIds ids)
{
    const bool sameRows = view.query == m_view.query &&
                          view.snapshot.catalog.sharesIdsWith(m_view.snapshot.catalog) && ids == m_ids &&
                          ids.size() > 0;
    if (!sameRows)
        beginResetModel();
    const View before = std::exchange(m_view, view);

    m_cells.clear();
    m_pause.start();
    if (sameRows) {
        emit dataChanged(index(0, 0), index(m_exposed - 1, columnCount() - 1));
        return;
    }
    m_ids = std::move(ids);
    constexpr int atOnce = 1'000;
    m_exposed = std::min(size(), atOnce);
    endResetModel();
    emit relisted(before);
}

void ListingModel::exposeAll()
{
    if (m_exposed == size())
        return;
    beginInsertRows({}, m_exposed, size() - 1);
    m_exposed = size();
    endInsertRows();
}

bool ListingModel::listsKindOf(Subject subject) const
{
    return size() > 0 && subject.index() == subjectAt(0).index();
}

int ListingModel::rowOf(Subject subject) const
{
    if (!listsKindOf(subject))
        return -1;
    const auto number = []<class Id>(Id id) -> uint32_t {
        if constexpr (std::is_enum_v<Id>)
            return indexOf(id);
        return 0;
    };
    return m_ids.rowOf(std::visit(number, subject));
}

} // namespace carrel
