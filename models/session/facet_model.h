// The selection's most frequent topics, venues, authors and types as one list with headings, and its years.
// GUI thread only.
#pragma once

#include "models/catalog/tallies.h"
#include "models/session/session.h"

#include <QAbstractListModel>

namespace carrel {

struct Facet {
    enum class Type { Heading, Value, More };
    Type type = Type::Value;
    int group = 0;
    QString label;
    uint32_t count = 0;
    double share = 0; ///< of the group's largest count
    QString term;
    bool applied = false; ///< the query is narrowed by it
    bool operator==(const Facet&) const = default;
};

class FacetModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { FacetRole = Qt::UserRole };

    explicit FacetModel(Session& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    const Facet& facetAt(int row) const { return m_counts.facets.at(row); }
    const std::vector<Tally<int>>& years() const { return m_counts.years; }
    /// Narrows the query by a value, or to everything but it; takes it off again; or shows more of a group.
    void activate(int row, bool negated = false);

    void setActive(bool active);
    bool settled() const { return !m_counting.busy() && !m_warming.busy(); }

private:
    struct Counts {
        std::vector<Facet> facets;
        std::vector<Tally<int>> years;
    };
    static Counts count(const View& view, bool withTopics, const QSet<int>& expanded,
                        const Progress& progress);
    void recount();
    void warmUp();

    Session& m_session;
    Counts m_counts;
    QSet<int> m_expanded;
    bool m_active = false;
    /// Topics take a moment on a catalog that is new, and the other facets do not wait for them.
    std::optional<Snapshot> m_warm;
    Job m_warming;
    Job m_counting;
};

} // namespace carrel
