// A library folder: its sources, its catalog and the user's work. Any thread; calls may take long.
#pragma once

#include "models/library/sources/sources.h"
#include "models/library/work/userdata.h"
#include "models/search/query.h"
#include "models/search/topics/topics.h"

namespace carrel {

class Editor;

/// The library at one moment. Immutable and cheap to copy; any thread.
struct Snapshot {
    Catalog catalog; ///< with the user's amendments
    std::vector<Source> sources;
    UserData user{catalog};
    Topics topics{catalog};
    QString undoTitle; ///< of the edit that `Library::undo` would take back, or empty
    QString redoTitle;

    /// Throws UsageError.
    Selection select(const QString& query, Syntax syntax = Syntax::Strict) const;
};

/// The values of `is:`.
QStringList markNames();

struct Edited {
    Snapshot snapshot; ///< with the edit
    QString title;     ///< what was done, for the user; empty if nothing changed
};

class Library {
public:
    /// Opens the folder, or makes it. Throws Error.
    explicit Library(const QString& folder);
    ~Library();
    Q_DISABLE_COPY_MOVE(Library)

    const QString& folder() const;
    Sources& sources();

    /// As it is now, with what other processes did. Quick when little changed.
    Snapshot snapshot(const Progress& progress = {});
    /// Differs once anybody has changed the library. It waits for no writer, and is quick enough to poll.
    QByteArray revision();
    /// Whether anything was stored through this object, whether that was a change of sources, and whether
    /// anything can be.
    bool wasChanged() const;
    bool changedSources() const;
    bool isWritable() const;

    /// Adds the records that match `where`, and says what is left to the user. To replace an older copy of
    /// a source is an edit that can be undone.
    ImportReport import(std::span<const Input> inputs, const QString& where = {},
                        const Progress& progress = {});

    /// Keeps the records that match `query`, which may name topics; all, if it is empty. Throws UsageError.
    ImportFilter importFilter(const QString& query) const;

    /// Stores all that `change` does, or nothing. Its publication ids are those of `seen`. It runs while
    /// the library is locked, and must not call the library. The edits themselves are in models/curation.
    Edited edit(const Snapshot& seen, const std::function<void(Editor&)>& change,
                const Progress& progress = {});
    /// Removes a source as an edit that can be undone. Throws UsageError if there is none of that name.
    Edited removeSource(const QString& name, const Progress& progress = {});

    /// Builds the catalog whole again if so many small changes have gathered that it pays. That holds up
    /// neither readers nor writers. Call it after a change of sources.
    void fold(const Progress& progress = {});

    /// The title is that of the edit, or empty if there was none. They pass over a change of sources that
    /// can no longer be taken back.
    Edited undo(const Progress& progress = {});
    Edited redo(const Progress& progress = {});
    /// From now on, undoes only what was done through this object. Otherwise all commands share one history.
    void keepOwnHistory();

    /// Copies the user's work as it is now. Also throws if the hourly backup failed since the last call.
    void backUp();
    /// The paths of files with work or records that the library may lack, such as a sync tool's conflicted
    /// copies. See models/library/edits/reconciling.h.
    QStringList strays();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace carrel
