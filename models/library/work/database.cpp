#include "models/library/work/database.h"

#include <QSqlError>

#include <atomic>

namespace carrel {

Database::Database(const QString& path, Patience patience) : m_path(path)
{
    static std::atomic<qint64> connections;
    m_connection = QSqlDatabase::addDatabase("QSQLITE", "carrel" + QString::number(++connections));
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(patience == Patience::Wait ? "QSQLITE_BUSY_TIMEOUT=120000"
                                                              : "QSQLITE_BUSY_TIMEOUT=0");
    if (!m_connection.open()) {
        const QSqlError error = m_connection.lastError();
        close();
        fail(error);
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::prepare(const QString& sql)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    return query;
}

void Database::run(QSqlQuery& query, Values values)
{
    int place = 0;
    for (const QVariant& value : values)
        query.bindValue(place++, value);
    if (!query.exec())
        fail(query.lastError());
}

QSqlQuery Database::run(const QString& sql, Values values)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

bool Database::next(QSqlQuery& query)
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

qint64 Database::number(const QString& sql, Values values)
{
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0).toLongLong() : 0;
}

DamagedUserData damagedUserData(const QString& path)
{
    return DamagedUserData(
        Tr::tr("%1 is damaged. Restore a backup: “carrel backup list” shows them.").arg(path));
}

void Database::failAsDamaged() const
{
    throw damagedUserData(m_path);
}

void Database::fail(const QSqlError& error) const
{
    enum SqliteCode {
        BadStatement = 1,
        Busy = 5,
        ReadOnly = 8,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        Constraint = 19,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy: throw BusyLibrary(Tr::tr("Another program keeps %1 locked.").arg(m_path));
    case ReadOnly:
    case CannotOpen: throw ReadOnlyLibrary(Tr::tr("Cannot change %1: the library is read-only.").arg(m_path));
    case BadStatement: // Carrel's statements all fit its tables
    case Constraint:
    case Corrupt:
    case NotADatabase: failAsDamaged();
    case Full: throw Error(Tr::tr("Cannot change %1: the disk is full.").arg(m_path));
    default: throw Error(Tr::tr("Cannot use %1: %2").arg(m_path, error.text()));
    }
}

} // namespace carrel
