// A table of what the session selects: a view, and a vector of ids in the order of one column. The order is
// worked out in the background, and only while the table is active. GUI thread only.
#pragma once

#include "models/search/words.h"
#include "models/session/row_ids.h"
#include "models/session/session.h"

#include <QAbstractTableModel>
#include <QCache>

namespace carrel {

class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString name; ///< in settings
        QString title;
        int width = 10; ///< in average letters
        bool shown = true;
        bool numeric = false;             ///< aligned right, and sorted from the largest at first
        std::optional<SearchField> field; ///< whose matches it highlights
    };
    /// In place of a column to sort by: the order of the collection that is shown.
    static constexpr int ownOrder = -1;
    enum Role { MatchesRole = Qt::UserRole }; ///< a std::vector<TextRange>

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    const std::vector<Column>& columns() const { return m_columns; }
    int sortColumn() const { return m_sortColumn; }
    /// The number of rows, once all are there.
    int size() const { return m_ids.size(); }
    void setActive(bool active);
    /// Whether the rows are all there, and those of the session's view.
    bool settled() const { return !m_stale && !m_job.busy() && m_exposed == size(); }
    /// A long listing gets its first rows at once and the rest when typing pauses, because a view takes
    /// time for each row, painted or not. This adds the rest now.
    void exposeAll();

    /// The view that the rows are of, which may be older than the session's.
    const View& view() const { return m_view; }
    virtual Subject subjectAt(int row) const = 0;
    /// Whether it has rows, and they are publications, authors or venues as `subject` is.
    bool listsKindOf(Subject subject) const;
    /// -1 if it has none.
    int rowOf(Subject subject) const;

signals:
    /// After a reset. `before` is the view that the old rows were of.
    void relisted(const carrel::View& before);

protected:
    /// The ids of a view, by a column's first order. Runs in the background.
    using Lister = RowIds (*)(const View& view, int column, const Progress& progress);

    ListingModel(Session& session, std::vector<Column> columns, Lister lister, int sortColumn);
    uint32_t idAt(int row) const { return m_ids[row]; }
    virtual QStringList cellsOf(uint32_t id) const = 0;

private:
    void relist();
    void take(const View& view, RowIds ids);

    Session& m_session;
    std::vector<Column> m_columns;
    Lister m_lister;
    int m_sortColumn;
    bool m_reversed = false;
    bool m_active = false;
    bool m_stale = true;
    View m_view;
    RowIds m_ids;
    int m_exposed = 0;
    mutable QCache<int, QStringList> m_cells{1'000};
    QTimer m_pause;
    Job m_job;
};

} // namespace carrel
