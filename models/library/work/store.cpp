#include "models/library/work/store.h"

#include "models/library/work/database.h"

#include <QFile>
#include <QSqlRecord>

namespace carrel {
namespace {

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

void beginWriting(Database& database)
{
    // A rollback journal, unlike a write-ahead log, works in read-only folders and on network file systems.
    database.run("PRAGMA synchronous = EXTRA");
    database.run("BEGIN IMMEDIATE");
    prepareSchema(database);
}

bool wakesAnySleeper(const Ledger& ledger, const auto& factsOrChanges)
{
    return std::ranges::any_of(factsOrChanges,
                               [&](const auto& one) { return ledger.concernsASleeper(one.key); });
}

/// Leaves out the sleepers if it can.
Ledger readLedger(Database& database, const Catalog& built, const Sleepers& sleepers)
{
    std::optional<Contents> contents;
    if (!sleepers.ranges.empty())
        contents = readContentsBut(database, sleepers);
    Ledger ledger(built, contents ? sleepers : Sleepers());
    if (!contents)
        contents = readContents(database);
    ledger.addAll(contents->items);
    if (wakesAnySleeper(ledger, contents->facts))
        return readLedger(database, built, {});
    for (const Fact& fact : contents->facts)
        ledger.set(fact.key, fact.value);
    return ledger;
}

/// Runs `read`, of which whatever succeeds before a failure counts.
void asFarAsItGoes(const std::function<void()>& read)
{
    try {
        read();
    } catch (const Error&) {
        return;
    }
}

} // namespace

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
    if (!QFile::exists(m_path))
        return;
    try {
        Database database(m_path, Database::Patience::None);
        hasSchema(database);
    } catch (const DamagedUserData&) {
        return; // loading reports it, and until then a backup can be restored
    } catch (const BusyLibrary&) {
        return; // loading waits, and checks the version too
    }
}

std::optional<QByteArray> Store::revision() const
{
    if (!QFile::exists(m_path))
        return QByteArray();
    try {
        Database database(m_path, Database::Patience::None);
        if (!hasSchema(database))
            return QByteArray();
        QSqlQuery row = database.run("SELECT * FROM state");
        QByteArray revision;
        if (database.next(row))
            for (int column = 0; column < row.record().count(); ++column)
                revision += row.value(column).toByteArray() + '.';
        return revision;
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
    State state{.user = known.user, .version = readVersion(database), .uncachedWork = known.uncachedWork};
    readTitles(database, state);
    const Ledger& knownLedger = known.user.ledger();
    const bool sameCatalog = knownLedger.built().sharesIdsWith(built);
    if (sameCatalog && state.version == known.version)
        return state;

    std::optional<News> news;
    if (sameCatalog && known.version != Version())
        news = readNews(database, known.version, knownLedger.lastItem());
    if (news && !wakesAnySleeper(knownLedger, news->changes)) {
        Ledger ledger = knownLedger;
        for (const ItemCopy& item : news->items)
            ledger.add(item);
        for (const Change& change : news->changes)
            ledger.set(change.key, change.after);
        state.user = UserData(std::move(ledger), &known.user);
        state.uncachedWork += news->items.size() + news->changes.size() +
                              state.user.catalog().amendedSince(known.user.catalog());
    } else {
        state.user = UserData(readLedger(database, built, knownLedger.sleepers()), nullptr);
        state.uncachedWork = state.user.ledger().lastItem() + state.user.catalog().amendedSince({});
    }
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
    Database database(m_path);
    beginWriting(database);
    State state = read(database, known, built);
    if (const Ledger& ledger = state.user.ledger();
        replayedStep && !ledger.sleepers().ranges.empty() &&
        wakesAnySleeper(ledger, readChanges(database, replayedStep)))
        state = read(database, State{UserData()}, built);
    Editor editor(seen ? *seen : state.user, state.user, progress);
    edit(editor);
    if (editor.changes().empty() && editor.copies().empty() && !replayedStep) {
        // A file that was just made must not be left empty, which would look like damage.
        if (state.version == Version())
            database.run("COMMIT");
        return state;
    }

    state.version = writeEdit(database, state.version, editor.latest().ledger().lastItem(),
                              {editor.copies(), editor.changes()}, [&] { progress.check(); });
    writeStep(database, editor, state.version.revision);
    database.run("UPDATE steps SET undone = NOT undone WHERE revision = ?", {replayedStep});
    readTitles(database, state);
    // Before the commit, so that an edit which cannot be shown is not stored.
    state.user = UserData(editor.ledger(), &editor.latest());
    state.uncachedWork += editor.copies().size() + editor.changes().size() +
                          state.user.catalog().amendedSince(editor.latest().catalog());
    database.run("COMMIT");
    return state;
}

void Store::writeStep(Database& database, const Editor& editor, qint64 revision) const
{
    if (editor.title().isEmpty() || editor.changes().empty())
        return;
    database.run("DELETE FROM steps WHERE actor = ? AND undone = 1", {m_actor});
    database.run("INSERT INTO steps VALUES (?, ?, 0, ?)", {revision, m_actor, editor.title()});
}

std::optional<Step> Store::nextStep(Direction direction) const
{
    std::optional<Step> step;
    inspect([&](Database& database) {
        step = findStep(database, m_actor, direction);
        if (step)
            step->changes = readChanges(database, step->revision);
    });
    return step;
}

void Store::forgetStep(qint64 revision) const
{
    Database database(m_path);
    beginWriting(database);
    database.run("DELETE FROM steps WHERE revision = ?", {revision});
    database.run("COMMIT");
}

void Store::checkIntegrity() const
{
    inspect([](Database& database) {
        if (database.number("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'") > 0)
            database.failAsDamaged();
        readContents(database);
        QSqlQuery steps = database.run("SELECT revision, actor, undone, title FROM steps");
        while (database.next(steps))
            readChanges(database, steps.value(0).toLongLong());
        database.run("SELECT revision, changes FROM history LIMIT 1");
    });
}

Contents Store::contents() const
{
    Contents contents;
    inspect([&](Database& database) { contents = readContents(database); });
    return contents;
}

std::vector<ItemCopy> Store::copiesOf(const Ledger& ledger) const
{
    std::optional<Contents> awake;
    if (!ledger.sleepers().ranges.empty())
        inspect([&](Database& database) { awake = readContentsBut(database, ledger.sleepers()); });
    std::vector<ItemCopy> copies = awake ? std::move(awake->items) : contents().items;
    std::erase_if(copies, [&](const ItemCopy& copy) { return ledger.isAsleep(copy.id); });
    return copies;
}

Contents Store::salvage() const
{
    Contents contents;
    asFarAsItGoes([&] {
        Database database(m_path);
        database.run("PRAGMA writable_schema = ON"); // so that a file which is cut short is still read
        asFarAsItGoes([&] { readItems(database, 0, contents.items); });
        readFacts(database, contents.facts);
    });
    return contents;
}

Version Store::version() const
{
    Version version;
    inspect([&](Database& database) { version = readVersion(database); });
    return version;
}

bool Store::descendsFrom(const Version& earlier) const
{
    bool descends = earlier == Version();
    inspect([&](Database& database) {
        descends = descends || readVersion(database) == earlier || wasEditedFrom(database, earlier);
    });
    return descends;
}

void Store::copyTo(const QString& path) const
{
    Database copy(path);
    copy.run("PRAGMA journal_mode = OFF"); // an unfinished copy is thrown away
    copy.run("ATTACH ? AS live", {m_path});
    copy.run("BEGIN");
    try {
        copyFromLive(copy);
    } catch (const DamagedUserData&) {
        throw damagedUserData(m_path);
    }
    copy.run("COMMIT");
}

bool Store::catchUp(const QString& copyPath) const
{
    Database copy(copyPath);
    copy.run("BEGIN IMMEDIATE");
    std::optional<News> news;
    Version version;
    inspect([&](Database& database) {
        version = readVersion(database);
        news = readNews(database, readVersion(copy), copy.number("SELECT max(id) FROM items"));
    });
    if (!news)
        return false;
    writeNews(copy, *news, version);
    copy.run("COMMIT");
    return true;
}

} // namespace carrel
