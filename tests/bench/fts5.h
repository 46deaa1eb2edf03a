// The peer for searching: the same publications in SQLite, with an FTS5 index.
#pragma once

#include "models/search/query.h"

#include <QSqlDatabase>

namespace carrel::bench {

class Fts5 {
public:
    Fts5(const Catalog& catalog, const QString& path);

    /// Counts the hits, fetches the first rows, and counts the hits by year, venue and author. Gives the
    /// hits.
    size_t search(const QString& match);
    /// Empty for a query that FTS5 cannot put.
    static QString matchFor(const Query& query);

private:
    QSqlDatabase m_database;
};

} // namespace carrel::bench
