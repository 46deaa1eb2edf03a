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
    if (kind == Heading || kind == NewCollection)
        return {};
    return fieldTerm(kind == Tag ? "tag" : kind == NewHits ? "new" : "in", name);
}

CollectionList::CollectionList(Curation& curation)
    : CountList(new QStandardItemModel(0, 1), tr("Collections, saved searches and tags")),
      m_curation(curation),
      m_session(curation.session())
{
    setObjectName("collections");
    model()->setParent(this);
    setItemDelegate(new IndentingDelegate(this));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAcceptDrops(true);
    connect(&m_session, &Session::viewChanged, this, &CollectionList::follow);
    connect(&m_session, &Session::queryChanged, this, &CollectionList::leaveSearch);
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

CollectionList::Counts CollectionList::count(const Snapshot& snapshot, const Counts& earlier,
                                             const Progress& progress)
{
    Counts counts{snapshot, listSizes(snapshot.user)};
    for (const SavedSearch& search : snapshot.user.searches()) {
        progress.check();
        Hits& hits = counts.hits[search.id];
        hits.all = snapshot.select(fieldTerm("in", search.name), Syntax::Forgiving).count();
        // Telling the new hits is the slow part, and most edits cannot change them.
        const SavedSearch* before = earlier.of.user.findSearch(search.name);
        if (before && *before == search && earlier.of.catalog.sharesIdsWith(snapshot.catalog) &&
            earlier.hits.at(search.id).all == hits.all)
            hits.fresh = earlier.hits.at(search.id).fresh;
        else
            hits.fresh = snapshot.select(fieldTerm("new", search.name), Syntax::Forgiving).count();
    }
    return counts;
}

void CollectionList::follow()
{
    const Snapshot& snapshot = m_session.view().snapshot;
    if (&snapshot.user.ledger() != &m_counted.ledger() && !snapshot.user.ledger().otherFacts().isEmpty()) {
        m_counted = snapshot.user;
        m_counting.start([snapshot, earlier = m_counts](
                             const Progress& progress) { return count(snapshot, earlier, progress); },
                         [this](Counts counts) {
                             m_counts = std::move(counts);
                             refill();
                         });
    }
    refill();
}

std::vector<CollectionList::Row> CollectionList::rowsNow() const
{
    const UserData& user = m_curation.user();
    const auto sizeOf = [&](ListId id) { return m_counts.sizes.contains(id) ? m_counts.sizes.at(id) : 0; };
    std::vector<Row> rows{{Row::Heading, tr("Collections")}};
    std::map<ListId, int> depths{{0, -1}};
    for (const auto& [id, name, parent] : user.subtree(0))
        rows.push_back({Row::Collection, name, sizeOf(id), depths[id] = depths[parent] + 1});
    rows.push_back({Row::NewCollection, tr("New collection…")});

    if (!user.searches().empty())
        rows.push_back({Row::Heading, tr("Saved searches")});
    for (const SavedSearch& search : user.searches()) {
        const Hits hits = m_counts.hits.contains(search.id) ? m_counts.hits.at(search.id) : Hits();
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
        facet.applied =
            place == m_dropRow || (!term.isEmpty() && query.contains(term) && isNarrowedBy(query, term));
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
        constexpr std::array symbols{"", "collection", "add", "bookmark", "suggest", "tag"};
        const auto tint = facet.type == Facet::Type::More ? QPalette::Link : QPalette::PlaceholderText;
        item->setIcon(row.kind == Row::Heading ? QIcon()
                      : row.kind == Row::Tag   ? icon("tag", QColor(row.detail))
                                               : icon(symbols[row.kind], tint));
        item->setText(facet.label);
        item->setToolTip(row.kind == Row::Search ? row.detail : QString());
        item->setEnabled(row.kind != Row::Heading);
        item->setData(row.depth, depthRole);
        item->setData(QVariant::fromValue(facet), FacetModel::FacetRole);
    }
    if (before.size() != m_rows.size())
        updateGeometry();
}

void CollectionList::pick(int row)
{
    const Row picked = m_rows[row];
    if (picked.kind == Row::NewCollection)
        m_curation.newCollection();
    if (picked.term().isEmpty())
        return;
    m_session.navigate(picked.term());
    if (picked.kind == Row::Collection && !m_curation.screener().collection())
        m_curation.target().set(picked.name);
    if (picked.kind == Row::Search || picked.kind == Row::NewHits)
        m_visited = picked.name;
}

/// What is new stays so for as long as the user is looking at it.
void CollectionList::leaveSearch()
{
    const QString& query = m_session.query();
    if (m_visited.isEmpty() || query.contains(fieldTerm("in", m_visited)) ||
        query.contains(fieldTerm("new", m_visited)))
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
    if (std::exchange(m_dropRow, row) != row)
        refill();
}

void CollectionList::dragEnterEvent(QDragEnterEvent* event)
{
    // Rows of another window are not the ones that are chosen here.
    const auto* source = qobject_cast<QWidget*>(event->source());
    event->setAccepted(event->mimeData()->hasFormat(PublicationModel::mimeType) && m_session.hasChosen() &&
                       (!source || source->window() == window()));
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
    if (row.kind == Row::NewCollection)
        return m_curation.newCollection({}, true);
    editChosen(m_session, [row](Editor& editor, Publications ids) {
        (row.kind == Row::Tag ? addTag : addToCollection)(editor, ids, row.name);
    });
}

} // namespace carrel
