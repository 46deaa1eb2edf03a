// The sidebar's collections, saved searches and tags. Papers can be dropped on it. GUI thread.
#pragma once

#include "models/library/edits/overview.h"
#include "ui/catalog/facets/count_list.h"
#include "ui/library/collection_actions.h"

namespace carrel {

class CollectionList : public CountList {
    Q_OBJECT

public:
    /// Its menus offer some of `actions`.
    CollectionList(Session& session, CollectionActions& actions);
    /// As high as its rows, up to a dozen.
    QSize sizeHint() const override;

signals:
    void collectionPicked(const QString& name);
    /// For other features to add their actions on a collection.
    void menuWanted(QMenu* menu, const QString& collection);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Row {
        enum Kind { Heading, Collection, NewCollection, Search, NewHits, Tag };
        Kind kind = Heading;
        QString name;
        size_t count = 0;
        int depth = 0;
        QString detail = {}; ///< a tag's colour, or a search's query

        /// The query for its papers, or an empty string if it is no list.
        QString term() const;
        /// For a list: what kind of name it has.
        Named named() const;
        bool operator==(const Row&) const = default;
    };
    struct Counts {
        std::map<ListId, size_t> sizes;
        SavedSearchCounts searches;
    };

    void follow();
    std::vector<Row> rowsNow() const;
    void refill();
    static QIcon iconOf(const Row& row);
    void pick(int row);
    void leaveSearch();
    void fillMenu(QMenu& menu, const Row& row);
    void fillCollectionMenu(QMenu& menu, const QString& name);
    void rename(const Row& row);
    void remove(const Row& row);
    void setDropRow(int row);

    Session& m_session;
    CollectionActions& m_actions;
    std::vector<Row> m_rows;
    Counts m_counts;
    quint64 m_countedEdition = 0;
    QString m_visited; ///< the saved search that is being looked at
    int m_dropRow = -1;
    Job m_counting;
};

} // namespace carrel
