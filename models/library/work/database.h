// One short-lived connection to a library's SQLite file. Only the thread that made it may use it.
#pragma once

#include "models/base/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace carrel {

class ReadOnlyLibrary : public Error {
    using Error::Error;
};

class DamagedUserData : public Error {
    using Error::Error;
};

DamagedUserData damagedUserData(const QString& path);

class BusyLibrary : public Error {
    using Error::Error;
};

class Database {
public:
    enum class Patience { Wait, None };
    explicit Database(const QString& path, Patience patience = Patience::Wait);
    /// Rolls back what was not committed.
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    using Values = std::initializer_list<QVariant>;
    QSqlQuery prepare(const QString& sql);
    void run(QSqlQuery& query, Values values = {});
    QSqlQuery run(const QString& sql, Values values = {});
    /// Moves to the next row. Throws where `QSqlQuery::next` would pass off a failure as the end.
    bool next(QSqlQuery& query);
    /// The first column of the first row, or 0.
    qint64 number(const QString& sql, Values values = {});

    [[noreturn]] void failAsDamaged() const;

private:
    [[noreturn]] void fail(const QSqlError& error) const;
    void close();

    QString m_path;
    QSqlDatabase m_connection;
};

} // namespace carrel
