#include "models/session/facet_model.h"

#include "models/base/text.h"

#include <QLocale>

namespace carrel {

FacetModel::FacetModel(Session& session) : m_session(session)
{
    connect(&session, &Session::viewChanged, this, &FacetModel::recount);
}

int FacetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_counts.facets.size());
}

QVariant FacetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Facet& facet = facetAt(index.row());
    const bool isValue = facet.type == Facet::Type::Value;
    switch (role) {
    case Qt::DisplayRole: return facet.label;
    case FacetRole: return QVariant::fromValue(facet);
    case Qt::AccessibleTextRole:
        return isValue ? facet.label + ", " + tr("%Ln publication(s)", nullptr, int(facet.count))
                       : facet.label;
    case Qt::ToolTipRole:
        return isValue ? facet.label + u'\n' + tr("Click for only these, Shift+click for all but these.")
                       : QVariant();
    default: return {};
    }
}

Qt::ItemFlags FacetModel::flags(const QModelIndex& index) const
{
    return index.isValid() && facetAt(index.row()).type != Facet::Type::Heading
               ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
               : Qt::NoItemFlags;
}

void FacetModel::activate(int row, bool negated)
{
    const Facet facet = facetAt(row);
    if (facet.type == Facet::Type::More) {
        if (!m_expanded.remove(facet.group))
            m_expanded << facet.group;
        recount();
    } else if (facet.type == Facet::Type::Value) {
        m_session.navigation().toggle(negated && !facet.applied ? u'-' + facet.term : facet.term);
    }
}

void FacetModel::setActive(bool active)
{
    m_active = active;
    recount();
}

void FacetModel::recount()
{
    if (!m_active || !m_session.loaded())
        return;
    const Snapshot& snapshot = m_session.view().snapshot;
    const bool warm = m_warm && m_warm->catalog.sharesIdsWith(snapshot.catalog) &&
                      m_warm->topics.definitions() == snapshot.topics.definitions();
    const auto work = [view = m_session.view(), warm, expanded = m_expanded](const Progress& progress) {
        return count(view, warm, expanded, progress);
    };
    m_counting.start(work, [this, warm](Counts counts) {
        beginResetModel();
        m_counts = std::move(counts);
        endResetModel();
        if (!warm && !m_warming.busy())
            warmUp();
    });
}

void FacetModel::warmUp()
{
    const auto work = [snapshot = m_session.view().snapshot](const Progress& progress) {
        for (const Topic* topic : snapshot.topics.definitions().facets()) {
            progress.check();
            snapshot.topics.selection(topic->name);
        }
        return snapshot;
    };
    m_warming.start(work, [this](Snapshot warmed) {
        m_warm = std::move(warmed);
        recount();
    });
}

FacetModel::Counts FacetModel::count(const View& view, bool withTopics, const QSet<int>& expanded,
                                     const Progress& progress)
{
    const Catalog& catalog = view.snapshot.catalog;
    Counts counts;
    int group = 0;
    constexpr size_t shownAtFirst = 5;
    constexpr size_t shownExpanded = 25;
    const auto room = [&] { return expanded.contains(group) ? shownExpanded : shownAtFirst; };
    const auto add = [&](const QString& heading, const auto& tallies, auto describe) {
        if (!tallies.empty())
            counts.facets.push_back({Facet::Type::Heading, group, heading});
        for (const auto& tally : std::span(tallies).first(std::min(tallies.size(), room()))) {
            const auto [label, term] = describe(tally.key);
            counts.facets.push_back({Facet::Type::Value, group, label, tally.count,
                                     double(tally.count) / tallies.front().count, term,
                                     isNarrowedBy(view.query, term)});
        }
        if (tallies.size() > shownAtFirst)
            counts.facets.push_back(
                {Facet::Type::More, group, expanded.contains(group) ? tr("Show fewer") : tr("Show more")});
        ++group;
    };

    std::vector<Tally<const Topic*>> topics;
    if (withTopics) {
        for (const Topic* topic : view.snapshot.topics.definitions().facets()) {
            const size_t hits = view.selection->countShared(view.snapshot.topics.selection(topic->name));
            if (hits > 0)
                topics.push_back({topic, uint32_t(hits)});
        }
    }
    std::ranges::stable_sort(topics, std::greater(), &Tally<const Topic*>::count);
    add(tr("Topics"), topics, [](const Topic* topic) { return std::pair(topic->label, topic->term()); });

    if (const QString& problem = view.snapshot.topics.definitions().problem(); !problem.isEmpty())
        counts.facets = {{Facet::Type::Heading, 0, tr("Topics")}, {Facet::Type::Value, 0, problem}};

    Tallies tallies = talliesOf(catalog, *view.selection);
    add(tr("Venues"), tallies.venues,
        [&](VenueId id) { return std::pair(qt(catalog.venue(id).name), exactTerm(catalog, id)); });
    add(tr("Authors"), authorTallies(catalog, *view.selection, room() + 1, progress),
        [&](PersonId id) { return std::pair(qt(catalog.name(id)), exactTerm(catalog, id)); });
    add(tr("Types"), tallies.kinds,
        [](Kind kind) { return std::pair(kindLabel(kind), "type:" + qt(kindName(kind))); });
    counts.years = std::move(tallies.years);
    return counts;
}

} // namespace carrel
