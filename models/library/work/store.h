// The user's work in SQLite: one transaction an edit. Any thread, and any number of processes.
#pragma once

#include "models/library/work/editor.h"
#include "models/library/work/schema.h"

namespace carrel {

/// An edit that can be undone or redone.
struct Step {
    qint64 revision = 0;
    QString title;
    std::vector<Change> changes;
};

enum class Direction { Undo, Redo };

class Store {
public:
    /// What a process knows of the file.
    struct State {
        UserData user;
        Version version;
        QString undoTitle;
        QString redoTitle;
        /// The items, facts and amended records that it has taken in since it was last cached.
        size_t uncachedWork = 0;
    };

    /// Each `actor` undoes only its own edits. The file is made by the first edit.
    explicit Store(QString path, qint64 actor = 0) : m_path(std::move(path)), m_actor(actor) {}

    /// Throws Error if a newer Carrel wrote the file. It never waits.
    void checkVersion() const;
    /// None while somebody is writing; it never waits.
    std::optional<QByteArray> revision() const;

    /// Reads only what came after `known`, if that is of the same catalog and the same line of edits.
    State load(const State& known, const Catalog& built) const;
    /// Runs `edit` on the latest state while no one else can write, and stores all that it did or nothing.
    /// If the edit replays a step, that step changes sides between undo and redo.
    State commit(const State& known, const Catalog& built, const UserData* seen,
                 const std::function<void(Editor&)>& edit, const Progress& progress,
                 qint64 replayedStep = 0) const;
    std::optional<Step> nextStep(Direction direction) const;
    void forgetStep(qint64 revision) const;

    /// Reads the whole file. These throw DamagedUserData.
    void checkIntegrity() const;
    Contents contents() const;
    /// The items that are awake in `ledger`.
    std::vector<ItemCopy> copiesOf(const Ledger& ledger) const;
    /// As much as can still be read of a damaged file, unchecked.
    Contents salvage() const;

    /// All zeros if nothing was ever stored.
    Version version() const;
    /// Whether the file is at that version, or came from it by edits.
    bool descendsFrom(const Version& earlier) const;
    /// Writes a whole and checked copy, without the history.
    void copyTo(const QString& path) const;
    /// Adds the edits since to such a copy. False, with nothing changed, if they are not all known.
    bool catchUp(const QString& copyPath) const;

private:
    /// Runs `read` in a transaction, if anything was ever stored.
    void inspect(const std::function<void(Database&)>& read) const;
    State read(Database& database, const State& known, const Catalog& built) const;
    void readTitles(Database& database, State& state) const;
    void writeStep(Database& database, const Editor& editor, qint64 revision) const;

    QString m_path;
    qint64 m_actor;
};

} // namespace carrel
