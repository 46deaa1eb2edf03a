#include "tests/bench/fts5.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/search/fields.h"

#include <QSqlError>
#include <QSqlQuery>

namespace carrel::bench {

static void execute(QSqlQuery& query, const QVariantList& values = {})
{
    for (int place = 0; place < values.size(); ++place)
        query.bindValue(place, values[place]);
    if (!query.exec())
        throw Error("SQLite: " + query.lastError().text());
}

static QSqlQuery prepared(const QSqlDatabase& database, const QString& sql)
{
    QSqlQuery query(database);
    query.setForwardOnly(true);
    query.prepare(sql);
    return query;
}

static size_t rowsOf(const QSqlDatabase& database, const QString& sql, const QVariantList& values = {})
{
    QSqlQuery query = prepared(database, sql);
    execute(query, values);
    size_t rows = 0;
    while (query.next())
        ++rows;
    return rows + std::max(0, query.isSelect() ? 0 : query.numRowsAffected());
}

Fts5::Fts5(const Catalog& catalog, const QString& path)
    : m_database(QSqlDatabase::addDatabase("QSQLITE", "fts5"))
{
    m_database.setDatabaseName(path);
    m_database.open();
    for (
        const char* sql :
        {"PRAGMA journal_mode=OFF", "PRAGMA synchronous=OFF", "PRAGMA temp_store=MEMORY",
         "PRAGMA mmap_size=20000000000",
         "CREATE TABLE paper(id INTEGER PRIMARY KEY, year INTEGER, venue INTEGER)",
         "CREATE TABLE wrote(paper INTEGER, author INTEGER, PRIMARY KEY(paper, author)) WITHOUT ROWID",
         "CREATE VIRTUAL TABLE words USING fts5(title, author, venue, prefix='1 2 3', tokenize='unicode61 remove_diacritics 2')",
         "CREATE TEMP TABLE hit(id INTEGER PRIMARY KEY)", "BEGIN"})
        rowsOf(m_database, sql);
    QSqlQuery paper = prepared(m_database, "INSERT INTO paper VALUES(?, ?, ?)");
    QSqlQuery wrote = prepared(m_database, "INSERT OR IGNORE INTO wrote VALUES(?, ?)");
    QSqlQuery words =
        prepared(m_database, "INSERT INTO words(rowid, title, author, venue) VALUES(?, ?, ?, ?)");
    catalog.works().forEach([&](PublicationId id) {
        QStringList names;
        for (const PersonId author : catalog.authors(id)) {
            execute(wrote, {indexOf(id), indexOf(author)});
            names << qt(catalog.name(author));
        }
        execute(paper, {indexOf(id), catalog.year(id), indexOf(catalog.venueOf(id))});
        execute(words, {indexOf(id), qt(catalog.title(id)), names.join("; "),
                        qt(catalog.venue(catalog.venueOf(id)).name)});
    });
    rowsOf(m_database, "COMMIT");
    rowsOf(m_database, "INSERT INTO words(words) VALUES('optimize')");
}

size_t Fts5::search(const QString& match)
{
    rowsOf(m_database, "DELETE FROM hit");
    const size_t hits =
        rowsOf(m_database, "INSERT INTO hit SELECT rowid FROM words WHERE words MATCH ?", {match});
    for (
        const char* sql :
        {"SELECT * FROM words WHERE rowid IN (SELECT id FROM hit LIMIT 20)",
         "SELECT year, count(*) FROM hit CROSS JOIN paper USING(id) GROUP BY 1",
         "SELECT venue, count(*) FROM hit CROSS JOIN paper USING(id) GROUP BY 1 ORDER BY 2 DESC LIMIT 6",
         "SELECT author, count(*) FROM hit CROSS JOIN wrote ON paper = id GROUP BY 1 ORDER BY 2 DESC LIMIT 6"})
        rowsOf(m_database, sql);
    return hits;
}

QString Fts5::matchFor(const Query& query)
{
    if (query.op == Query::Op::Term)
        return (query.field->name.empty() ? QString() : qt(query.field->name) + ": ") + u'"' +
               qt(fold(query.value)) + u'"' + (query.match == Query::Match::Prefix ? "*" : "");
    QString match;
    for (const Query& operand : query.operands) {
        const bool negated = operand.op == Query::Op::Not;
        if (query.op != Query::Op::And || (negated && match.isEmpty()))
            return {};
        match += (negated           ? " NOT "
                  : match.isEmpty() ? ""
                                    : " AND ") +
                 matchFor(negated ? operand.operands.front() : operand);
    }
    return match;
}

} // namespace carrel::bench
