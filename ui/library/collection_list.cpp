#include "ui/library/collection_list.h"

#include "models/library/edits/lists.h"
#include "models/library/edits/overview.h"
#include "models/session/edits.h"
#include "models/session/facet_model.h"
#include "models/session/publication_model.h"
#include "ui/catalog/facets/count_delegate.h"
#include "ui/kit/icons.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>
#include <QStandardItemModel>

namespace carrel {
namespace {

constexpr int depthRole = FacetModel::FacetRole + 1;

class IndentingDelegate : public CountDelegate {
public:
    using CountDelegate::CountDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem indented = option;
        indented.rect.setLeft(option.rect.left() + 14 * std::min(index.data(depthRole).toInt(), 6));
        CountDelegate::paint(painter, indented, index);
    }
};

} // namespace

QString CollectionList::Row::term() const
{
    switch (kind) {
    case Collection:
    case Search: return fieldTerm("in", name);
    case NewHits: return fieldTerm("new", name);
    case Tag: return fieldTerm("tag", name);
    case Heading:
    case NewCollection: break;
    }
    return {};
}

Named CollectionList::Row::named() const
{
    if (kind == Collection)
        return Named::Collection;
    return kind == Tag ? Named::Tag : Named::Search;
}

CollectionList::CollectionList(Session& session, CollectionActions& actions)
    : CountList(new QStandardItemModel(0, 1), tr("Collections, saved searches and tags")),
      m_session(session),
      m_actions(actions)
{
    setObjectName("collections");
    model()->setParent(this);
    setItemDelegate(new IndentingDelegate(this));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAcceptDrops(true);
    connect(&m_session, &Session::viewChanged, this, &CollectionList::follow);
    connect(&m_session.navigation(), &Navigation::queryChanged, this, &CollectionList::leaveSearch);
    connect(this, &CountList::picked, this, &CollectionList::pick);
    follow();
}

QSize CollectionList::sizeHint() const
{
    constexpr int mostRows = 12;
    int height = 0;
    for (int row = 0; row < std::min(model()->rowCount(), mostRows); ++row)
        height += sizeHintForRow(row);
    return {100, height};
}

void CollectionList::follow()
{
    const View& view = m_session.view();
    if (view.edition != m_countedEdition) {
        m_countedEdition = view.edition;
        const auto count = [snapshot = view.snapshot, earlier = m_counts.searches](const Progress& progress) {
            return Counts{listSizes(snapshot.user), countSavedSearches(snapshot, earlier, progress)};
        };
        m_counting.start(count, [this](Counts counts) {
            m_counts = std::move(counts);
            refill();
        });
    }
    refill();
}

std::vector<CollectionList::Row> CollectionList::rowsNow() const
{
    const UserData& user = m_session.user();
    const auto sizeOf = [&](ListId id) { return m_counts.sizes.contains(id) ? m_counts.sizes.at(id) : 0; };
    std::vector<Row> rows{{Row::Heading, tr("Collections")}};
    std::map<ListId, int> depths{{0, -1}};
    for (const auto& [id, name, parent] : user.subtree(0)) {
        depths[id] = depths[parent] + 1;
        rows.push_back({Row::Collection, name, sizeOf(id), depths[id]});
    }
    rows.push_back({Row::NewCollection, tr("New collection…")});

    if (!user.searches().empty())
        rows.push_back({Row::Heading, tr("Saved searches")});
    for (const SavedSearch& search : user.searches()) {
        const auto& counted = m_counts.searches.bySearch;
        const SearchCounts hits = counted.contains(search.id) ? counted.at(search.id) : SearchCounts();
        rows.push_back({Row::Search, search.name, hits.all, 0, search.query});
        if (hits.fresh > 0)
            rows.push_back({Row::NewHits, search.name, hits.fresh, 1});
    }
    if (!user.tags().empty())
        rows.push_back({Row::Heading, tr("Tags")});
    for (const auto& [id, name, colour] : user.tags())
        rows.push_back({Row::Tag, name, sizeOf(id), 0, colour});
    return rows;
}

void CollectionList::refill()
{
    auto& items = *static_cast<QStandardItemModel*>(model());
    const std::vector<Row> before = std::exchange(m_rows, rowsNow());
    const QString& query = m_session.view().query;
    items.setRowCount(int(m_rows.size()));
    for (int place = 0; place < items.rowCount(); ++place) {
        const Row& row = m_rows[place];
        const QString term = row.term();
        Facet facet{.label = row.name, .count = uint32_t(row.count), .term = term};
        facet.applied = place == m_dropRow || (!term.isEmpty() && isNarrowedBy(query, term));
        if (row.kind == Row::NewHits)
            facet.label = tr("%Ln new", nullptr, int(row.count));
        if (row.kind == Row::Heading)
            facet.type = Facet::Type::Heading;
        else if (row.kind == Row::NewCollection || row.kind == Row::NewHits)
            facet.type = Facet::Type::More;

        QStandardItem* item = items.itemFromIndex(items.index(place, 0));
        if (size_t(place) < before.size() && before[place] == row &&
            item->data(FacetModel::FacetRole).value<Facet>() == facet)
            continue;
        item->setIcon(iconOf(row));
        item->setText(facet.label);
        item->setToolTip(row.kind == Row::Search ? row.detail : QString());
        item->setEnabled(row.kind != Row::Heading);
        item->setData(row.depth, depthRole);
        item->setData(QVariant::fromValue(facet), FacetModel::FacetRole);
    }
    if (before.size() != m_rows.size())
        updateGeometry();
}

QIcon CollectionList::iconOf(const Row& row)
{
    switch (row.kind) {
    case Row::Collection: return icon("collection", QPalette::PlaceholderText);
    case Row::NewCollection: return icon("add", QPalette::Link);
    case Row::Search: return icon("bookmark", QPalette::PlaceholderText);
    case Row::NewHits: return icon("suggest", QPalette::Link);
    case Row::Tag: return icon("tag", QColor(row.detail));
    case Row::Heading: break;
    }
    return {};
}

void CollectionList::pick(int row)
{
    const Row picked = m_rows[row];
    if (picked.kind == Row::NewCollection)
        m_actions.askForNew();
    if (picked.term().isEmpty())
        return;
    m_session.navigation().goTo(picked.term());
    if (picked.kind == Row::Collection)
        emit collectionPicked(picked.name);
    if (picked.kind == Row::Search || picked.kind == Row::NewHits)
        m_visited = picked.name;
}

/// What is new stays so for as long as the user is looking at it.
void CollectionList::leaveSearch()
{
    const QString& query = m_session.navigation().query();
    if (m_visited.isEmpty() || mentions(query, Named::Search, m_visited))
        return;
    const QString name = std::exchange(m_visited, {});
    if (std::ranges::any_of(m_rows,
                            [&](const Row& row) { return row.kind == Row::NewHits && row.name == name; }))
        makeEdit(m_session, [seen = m_session.view().snapshot, name](Editor& editor) {
            markSearchSeen(editor, seen, name);
        });
}

void CollectionList::setDropRow(int row)
{
    if (row == m_dropRow)
        return;
    m_dropRow = row;
    refill();
}

void CollectionList::dragEnterEvent(QDragEnterEvent* event)
{
    // Rows of another window are not the ones that are chosen here.
    const auto* source = qobject_cast<QWidget*>(event->source());
    event->setAccepted(event->mimeData()->hasFormat(PublicationModel::mimeType) &&
                       m_session.focus().hasChosen() && (!source || source->window() == window()));
}

void CollectionList::dragMoveEvent(QDragMoveEvent* event)
{
    const int row = indexAt(event->position().toPoint()).row();
    const Row::Kind kind = row < 0 ? Row::Heading : m_rows[row].kind;
    const bool takes = kind == Row::Collection || kind == Row::NewCollection || kind == Row::Tag;
    if (row >= 0)
        scrollTo(model()->index(row, 0));
    setDropRow(takes ? row : -1);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(takes);
}

void CollectionList::dragLeaveEvent(QDragLeaveEvent*)
{
    setDropRow(-1);
}

void CollectionList::dropEvent(QDropEvent* event)
{
    if (m_dropRow < 0 || m_dropRow >= std::ssize(m_rows))
        return;
    const Row row = m_rows[m_dropRow];
    setDropRow(-1);
    event->accept();
    if (row.kind == Row::NewCollection) {
        m_actions.askForNew({}, m_session.focus().chosen());
        return;
    }
    editChosen(m_session, [row](Editor& editor, Publications ids) {
        if (row.kind == Row::Tag)
            addTag(editor, ids, row.name);
        else
            addToCollection(editor, ids, row.name);
    });
}

} // namespace carrel
