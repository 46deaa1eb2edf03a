#include "models/library/work/schema.h"

#include "models/library/work/database.h"

#include <QDataStream>
#include <QRandomGenerator>

namespace carrel {
namespace {

constexpr int schemaVersion = 2;
constexpr int revisionsKept = 2000;

constexpr std::array firstSchema{
    "CREATE TABLE state (identity INTEGER NOT NULL, revision INTEGER NOT NULL)",
    "CREATE TABLE items (id INTEGER PRIMARY KEY, aliases BLOB NOT NULL, record BLOB NOT NULL)",
    "CREATE TABLE facts (subject INTEGER, property INTEGER, object INTEGER, value BLOB NOT NULL, "
    "PRIMARY KEY (subject, property, object)) WITHOUT ROWID",
    "CREATE TABLE history (revision INTEGER PRIMARY KEY, changes BLOB NOT NULL)",
    "CREATE TABLE steps (revision INTEGER PRIMARY KEY, actor INTEGER NOT NULL, undone INTEGER NOT NULL, "
    "title TEXT NOT NULL)",
    "CREATE INDEX steps_by_actor ON steps (actor, undone)",
};

constexpr std::array secondSchema{
    "ALTER TABLE state ADD COLUMN checksum INTEGER",
    "ALTER TABLE history ADD COLUMN checksum INTEGER", // of its changes
    "ALTER TABLE history ADD COLUMN follows INTEGER",  // the checksum of the state before it
};

quint64 hashOfBytes(const QByteArray& bytes, quint64 seed)
{
    return hashOf({bytes.constData(), size_t(bytes.size())}, seed);
}

/// 0 for a fact that is not there.
quint64 hashOfFact(const FactKey& key, const QByteArray& value)
{
    const std::array<qint64, 3> numbers{key.subject, qint64(key.property), key.object};
    const quint64 seed = hashOf({reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    return value.isEmpty() ? 0 : hashOfBytes(value, seed);
}

quint64 checksumOfAll(const Contents& contents)
{
    quint64 sum = 0;
    for (const ItemCopy& item : contents.items)
        sum += checksumOf(item);
    for (const Fact& fact : contents.facts)
        sum += hashOfFact(fact.key, fact.value);
    return sum;
}

quint64 checksumOfAll(const News& news)
{
    quint64 sum = 0;
    for (const ItemCopy& item : news.items)
        sum += checksumOf(item);
    for (const auto& [key, before, after] : news.changes)
        sum += hashOfFact(key, after) - hashOfFact(key, before);
    return sum;
}

qint64 schemaOf(Database& database)
{
    return database.number("PRAGMA user_version");
}

bool hasChecksums(Database& database)
{
    return schemaOf(database) >= 2;
}

Contents readUnchecked(Database& database)
{
    Contents contents;
    readItems(database, 0, contents.items);
    readFacts(database, contents.facts);
    return contents;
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

/// False if the bytes are no changes.
bool decodeChanges(const QByteArray& bytes, std::vector<Change>& changes)
{
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        auto& [key, before, after] = changes.emplace_back();
        stream >> key.subject >> key.property >> key.object >> before >> after;
    }
    return stream.status() == QDataStream::Ok;
}

ItemCopy itemIn(const QSqlQuery& row)
{
    return {row.value(0).toLongLong(), row.value(1).toByteArray(), row.value(2).toByteArray()};
}

/// Gives the sum of the hashes of the items that were replaced.
quint64 writeItems(Database& database, ItemId lastItem, const std::vector<ItemCopy>& items,
                   const std::function<void()>& check)
{
    quint64 replaced = 0;
    QSqlQuery find = database.prepare("SELECT id, aliases, record FROM items WHERE id = ?");
    QSqlQuery put = database.prepare("REPLACE INTO items VALUES (?, ?, ?)");
    for (const ItemCopy& item : items) {
        check();
        if (item.id <= lastItem) {
            database.run(find, {item.id});
            if (!database.next(find))
                database.failAsDamaged();
            replaced += checksumOf(itemIn(find));
            find.finish();
        }
        database.run(put, {item.id, item.aliases, item.record});
        lastItem = std::max(lastItem, item.id);
    }
    return replaced;
}

void writeFacts(Database& database, const std::vector<Change>& changes, const std::function<void()>& check)
{
    QSqlQuery put = database.prepare("REPLACE INTO facts VALUES (?, ?, ?, ?)");
    QSqlQuery drop = database.prepare("DELETE FROM facts WHERE subject = ? AND property = ? AND object = ?");
    for (const auto& [key, before, after] : changes) {
        check();
        if (after.isEmpty())
            database.run(drop, {key.subject, int(key.property), key.object});
        else
            database.run(put, {key.subject, int(key.property), key.object, after});
    }
}

} // namespace

qint64 randomId()
{
    return qint64(QRandomGenerator::system()->generate64() >> 2 | quint64(1) << 62);
}

bool hasSchema(Database& database)
{
    const qint64 version = schemaOf(database);
    if (version > schemaVersion)
        throw Error(Tr::tr("This library was written by a newer version of Carrel. It was left untouched."));
    if (version <= 0 && database.number("SELECT count(*) FROM sqlite_master") > 0)
        database.failAsDamaged();
    return version > 0;
}

void prepareSchema(Database& database)
{
    if (!hasSchema(database)) {
        for (const char* statement : firstSchema)
            database.run(statement);
        database.run("INSERT INTO state VALUES (?, 0)", {randomId()});
    }
    if (!hasChecksums(database)) {
        const Version version = readVersion(database);
        for (const char* statement : secondSchema)
            database.run(statement);
        database.run("UPDATE state SET checksum = ?", {qint64(version.checksum)});
        database.run("PRAGMA user_version = " + QString::number(schemaVersion));
    }
}

Version readVersion(Database& database)
{
    const qint64 revision = database.number("SELECT revision FROM state");
    return {revision, hasChecksums(database) ? quint64(database.number("SELECT checksum FROM state"))
                                             : revision + checksumOfAll(readUnchecked(database))};
}

void readItems(Database& database, ItemId after, std::vector<ItemCopy>& items)
{
    QSqlQuery rows = database.run("SELECT id, aliases, record FROM items WHERE id > ? ORDER BY id", {after});
    while (database.next(rows))
        items.push_back(itemIn(rows));
}

void readFacts(Database& database, std::vector<Fact>& facts)
{
    QSqlQuery rows = database.run("SELECT subject, property, object, value FROM facts");
    while (database.next(rows))
        facts.push_back(
            {{rows.value(0).toLongLong(), Property(rows.value(1).toInt()), rows.value(2).toLongLong()},
             rows.value(3).toByteArray()});
}

Contents readContents(Database& database)
{
    Contents contents = readUnchecked(database);
    if (hasChecksums(database))
        if (const Version version = readVersion(database);
            version.checksum != version.revision + checksumOfAll(contents))
            database.failAsDamaged();
    return contents;
}

std::optional<Contents> readContentsBut(Database& database, const Sleepers& sleepers)
{
    Contents contents;
    QSqlQuery rows =
        database.prepare("SELECT id, aliases, record FROM items WHERE id > ? AND id < ? ORDER BY id");
    ItemId lastSleeper = 0;
    for (const ItemRange range : sleepers.ranges) {
        database.run(rows, {lastSleeper, range.first});
        while (database.next(rows))
            contents.items.push_back(itemIn(rows));
        lastSleeper = range.last;
    }
    readItems(database, lastSleeper, contents.items);
    readFacts(database, contents.facts);
    const Version version = readVersion(database);
    if (version.checksum != version.revision + sleepers.checksum + checksumOfAll(contents))
        return {};
    return contents;
}

std::optional<News> readNews(Database& database, const Version& known, ItemId lastItem)
{
    News news;
    readItems(database, lastItem, news.items);
    QSqlQuery rows =
        database.run("SELECT changes FROM history WHERE revision > ? ORDER BY revision", {known.revision});
    while (database.next(rows))
        if (!decodeChanges(rows.value(0).toByteArray(), news.changes))
            return {};
    const Version present = readVersion(database);
    if (known.checksum + (present.revision - known.revision) + checksumOfAll(news) != present.checksum)
        return {};
    return news;
}

std::vector<Change> readChanges(Database& database, qint64 revision)
{
    QSqlQuery row =
        database.run(hasChecksums(database) ? "SELECT changes, checksum FROM history WHERE revision = ?"
                                            : "SELECT changes, NULL FROM history WHERE revision = ?",
                     {revision});
    if (!database.next(row))
        database.failAsDamaged();
    const QByteArray bytes = row.value(0).toByteArray();
    const bool isVouchedFor =
        row.value(1).isNull() || quint64(row.value(1).toLongLong()) == hashOfBytes(bytes, revision);
    std::vector<Change> changes;
    if (!isVouchedFor || !decodeChanges(bytes, changes))
        database.failAsDamaged();
    return changes;
}

bool wasEditedFrom(Database& database, const Version& earlier)
{
    return hasChecksums(database) &&
           database.number("SELECT count(*) FROM history WHERE revision = ? AND follows = ?",
                           {earlier.revision + 1, qint64(earlier.checksum)}) > 0;
}

Version writeEdit(Database& database, const Version& before, ItemId lastItem, const News& edit,
                  const std::function<void()>& check)
{
    const quint64 replaced = writeItems(database, lastItem, edit.items, check);
    writeFacts(database, edit.changes, check);
    const Version after{before.revision + 1, before.checksum + 1 + checksumOfAll(edit) - replaced};
    const QByteArray changes = encodeChanges(edit.changes);
    database.run("UPDATE state SET revision = ?, checksum = ?", {after.revision, qint64(after.checksum)});
    database.run(
        "INSERT INTO history VALUES (?, ?, ?, ?)",
        {after.revision, changes, qint64(hashOfBytes(changes, after.revision)), qint64(before.checksum)});
    database.run("DELETE FROM history WHERE revision <= ?", {after.revision - revisionsKept});
    database.run("DELETE FROM steps WHERE revision <= ?", {after.revision - revisionsKept});
    return after;
}

void writeNews(Database& copy, const News& news, const Version& after)
{
    writeItems(copy, 0, news.items, [] {});
    writeFacts(copy, news.changes, [] {});
    copy.run("UPDATE state SET revision = ?, checksum = ?", {after.revision, qint64(after.checksum)});
}

void copyFromLive(Database& copy)
{
    prepareSchema(copy);
    copy.run("INSERT INTO main.items SELECT * FROM live.items");
    copy.run("INSERT INTO main.facts SELECT * FROM live.facts");
    const qint64 revision = copy.number("SELECT revision FROM live.state");
    const quint64 checksum = revision + checksumOfAll(readUnchecked(copy));
    const bool liveHasChecksum = copy.number("PRAGMA live.user_version") >= 2;
    if (liveHasChecksum && quint64(copy.number("SELECT checksum FROM live.state")) != checksum)
        copy.failAsDamaged();
    copy.run("UPDATE main.state SET revision = ?, checksum = ?", {revision, qint64(checksum)});
}

} // namespace carrel
