#include "models/userdata/store.h"

#include "models/userdata/database.h"

#include <QDataStream>
#include <QFile>
#include <QRandomGenerator>

namespace carrel {
namespace {

constexpr int schemaVersion = 1;
constexpr int revisionsKept = 2000;

constexpr std::array schema{
    "CREATE TABLE state (identity INTEGER NOT NULL, revision INTEGER NOT NULL)",
    "CREATE TABLE items (id INTEGER PRIMARY KEY, aliases BLOB NOT NULL, record BLOB NOT NULL)",
    "CREATE TABLE facts (subject INTEGER, property INTEGER, object INTEGER, value BLOB NOT NULL, "
    "PRIMARY KEY (subject, property, object)) WITHOUT ROWID",
    "CREATE TABLE history (revision INTEGER PRIMARY KEY, changes BLOB NOT NULL)",
    "CREATE TABLE steps (revision INTEGER PRIMARY KEY, actor INTEGER NOT NULL, undone INTEGER NOT NULL, "
    "title TEXT NOT NULL)",
    "CREATE INDEX steps_by_actor ON steps (actor, undone)",
};

/// False for a file that no edit has been stored in.
bool hasSchema(Database& database)
{
    const qint64 version = database.number("PRAGMA user_version");
    if (version > schemaVersion)
        throw Error(Tr::tr("This library was written by a newer version of Carrel. It was left untouched."));
    return version > 0;
}

void createSchema(Database& database)
{
    for (const char* statement : schema)
        database.run(statement);
    database.run("INSERT INTO state VALUES (?, 0)", {randomId()});
    database.run("PRAGMA user_version = " + QString::number(schemaVersion));
}

QByteArray encodeChanges(const std::vector<Change>& changes)
{
    QByteArray bytes("");
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    for (const auto& [key, before, after] : changes)
        stream << key.subject << key.property << key.object << before << after;
    return bytes;
}

std::vector<Change> decodeChanges(const Database& database, const QByteArray& bytes)
{
    std::vector<Change> changes;
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    while (!stream.atEnd()) {
        auto& [key, before, after] = changes.emplace_back();
        stream >> key.subject >> key.property >> key.object >> before >> after;
        if (stream.status() != QDataStream::Ok)
            database.failAsDamaged();
    }
    return changes;
}

void readItems(Database& database, ItemId after, const std::function<void(const ItemCopy&)>& take)
{
    QSqlQuery rows = database.run("SELECT id, aliases, record FROM items WHERE id > ? ORDER BY id", {after});
    while (database.next(rows))
        take({rows.value(0).toLongLong(), rows.value(1).toByteArray(), rows.value(2).toByteArray()});
}

void readFacts(Database& database, const std::function<void(const Fact&)>& take)
{
    QSqlQuery rows = database.run("SELECT subject, property, object, value FROM facts");
    while (database.next(rows))
        take({{rows.value(0).toLongLong(), Property(rows.value(1).toInt()), rows.value(2).toLongLong()},
              rows.value(3).toByteArray()});
}

void readHistory(Database& database, qint64 after, Ledger& ledger)
{
    QSqlQuery rows =
        database.run("SELECT changes FROM history WHERE revision > ? ORDER BY revision", {after});
    while (database.next(rows))
        for (const Change& change : decodeChanges(database, rows.value(0).toByteArray()))
            ledger.set(change.key, change.after);
}

void writeFacts(Database& database, const Editor& editor)
{
    QSqlQuery copy = database.prepare("REPLACE INTO items VALUES (?, ?, ?)");
    for (const ItemCopy& item : editor.copies()) {
        editor.progress().check();
        database.run(copy, {item.id, item.aliases, item.record});
    }
    QSqlQuery put = database.prepare("REPLACE INTO facts VALUES (?, ?, ?, ?)");
    QSqlQuery drop = database.prepare("DELETE FROM facts WHERE subject = ? AND property = ? AND object = ?");
    for (const auto& [key, before, after] : editor.changes()) {
        editor.progress().check();
        if (after.isEmpty())
            database.run(drop, {key.subject, int(key.property), key.object});
        else
            database.run(put, {key.subject, int(key.property), key.object, after});
    }
}

std::optional<Step> findStep(Database& database, qint64 actor, Direction direction)
{
    QSqlQuery row = database.run(
        QStringLiteral("SELECT revision, title FROM steps WHERE actor = ? AND undone = %1 LIMIT 1")
            .arg(direction == Direction::Undo ? "0 ORDER BY revision DESC" : "1 ORDER BY revision"),
        {actor});
    if (!database.next(row))
        return {};
    return Step{row.value(0).toLongLong(), row.value(1).toString()};
}

} // namespace

qint64 randomId()
{
    return qint64(QRandomGenerator::system()->generate64() >> 2 | quint64(1) << 62);
}

void Store::inspect(const std::function<void(Database&)>& read) const
{
    if (!QFile::exists(m_path))
        return;
    Database database(m_path);
    database.run("BEGIN");
    if (hasSchema(database))
        read(database);
}

void Store::checkVersion() const
{
    try {
        inspect([](Database&) {});
    } catch (const DamagedUserData&) {
        // Loading reports it, and until then a backup can be restored.
        return;
    }
}

std::optional<QByteArray> Store::revision() const
{
    if (!QFile::exists(m_path))
        return QByteArray();
    try {
        Database database(m_path, Database::Patience::None);
        return hasSchema(database)
                   ? QByteArray::number(database.number("SELECT identity - revision FROM state"))
                   : QByteArray();
    } catch (const BusyLibrary&) {
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

Store::State Store::load(const State& known, const Catalog& built) const
{
    std::optional<State> state;
    inspect([&](Database& database) { state = read(database, known, built); });
    return state ? *state : State{UserData(built)};
}

Store::State Store::read(Database& database, const State& known, const Catalog& built) const
{
    State state{known.user, database.number("SELECT identity FROM state"),
                database.number("SELECT revision FROM state")};
    readTitles(database, state);
    const bool continues =
        state.identity == known.identity && known.user.ledger().built().sharesIdsWith(built) &&
        state.revision - known.revision ==
            database.number("SELECT count(*) FROM history WHERE revision > ?", {known.revision});
    if (continues && state.revision == known.revision)
        return state;
    Ledger ledger = continues ? known.user.ledger() : Ledger(built);
    readItems(database, ledger.lastItem(), [&](const ItemCopy& copy) { ledger.add(copy); });
    if (continues)
        readHistory(database, known.revision, ledger);
    else
        readFacts(database, [&](const Fact& fact) { ledger.set(fact.key, fact.value); });
    state.user = UserData(std::move(ledger), continues ? &known.user : nullptr);
    return state;
}

void Store::readTitles(Database& database, State& state) const
{
    state.undoTitle = findStep(database, m_actor, Direction::Undo).value_or(Step()).title;
    state.redoTitle = findStep(database, m_actor, Direction::Redo).value_or(Step()).title;
}

Store::State Store::commit(const State& known, const Catalog& built, const UserData* seen,
                           const std::function<void(Editor&)>& edit, const Progress& progress,
                           qint64 replayedStep) const
{
    // A rollback journal, unlike a write-ahead log, works in read-only folders and on network file systems.
    Database database(m_path);
    database.run("PRAGMA synchronous = EXTRA");
    database.run("BEGIN IMMEDIATE");
    if (!hasSchema(database))
        createSchema(database);
    State state = read(database, known, built);
    Editor editor(seen ? *seen : state.user, state.user, progress);
    edit(editor);
    if (editor.changes().empty() && editor.copies().empty() && !replayedStep)
        return state;

    writeFacts(database, editor);
    writeHistory(database, editor, ++state.revision);
    database.run("UPDATE steps SET undone = NOT undone WHERE revision = ?", {replayedStep});
    readTitles(database, state);
    // Before the commit, so that an edit which cannot be shown is not stored.
    state.user = UserData(editor.ledger(), &editor.latest());
    database.run("COMMIT");
    return state;
}

void Store::writeHistory(Database& database, const Editor& editor, qint64 revision) const
{
    database.run("UPDATE state SET revision = ?", {revision});
    database.run("INSERT INTO history VALUES (?, ?)", {revision, encodeChanges(editor.changes())});
    if (!editor.title().isEmpty() && !editor.changes().empty()) {
        database.run("DELETE FROM steps WHERE actor = ? AND undone = 1", {m_actor});
        database.run("INSERT INTO steps VALUES (?, ?, 0, ?)", {revision, m_actor, editor.title()});
    }
    database.run("DELETE FROM history WHERE revision <= ?", {revision - revisionsKept});
    database.run("DELETE FROM steps WHERE revision <= ?", {revision - revisionsKept});
}

std::optional<Step> Store::nextStep(Direction direction) const
{
    std::optional<Step> step;
    inspect([&](Database& database) {
        step = findStep(database, m_actor, direction);
        if (!step)
            return;
        QSqlQuery row = database.run("SELECT changes FROM history WHERE revision = ?", {step->revision});
        if (!database.next(row))
            database.failAsDamaged();
        step->changes = decodeChanges(database, row.value(0).toByteArray());
    });
    return step;
}

void Store::checkIntegrity() const
{
    inspect([](Database& database) {
        if (database.number("SELECT count(*) FROM pragma_quick_check WHERE quick_check != 'ok'") > 0)
            database.failAsDamaged();
    });
}

std::vector<Fact> Store::facts() const
{
    std::vector<Fact> all;
    inspect([&](Database& database) { readFacts(database, [&](const Fact& fact) { all.push_back(fact); }); });
    return all;
}

std::vector<ItemCopy> Store::copies() const
{
    std::vector<ItemCopy> all;
    inspect([&](Database& database) {
        readItems(database, 0, [&](const ItemCopy& copy) { all.push_back(copy); });
    });
    return all;
}

void Store::copyTo(const QString& path) const
{
    Database copy(path);
    copy.run("ATTACH ? AS live", {m_path});
    copy.run("BEGIN");
    createSchema(copy);
    copy.run("INSERT INTO main.items SELECT * FROM live.items");
    copy.run("INSERT INTO main.facts SELECT * FROM live.facts");
    copy.run("COMMIT");
}

} // namespace carrel
