// A library folder: its sources, its catalog and the user's work. Any thread; calls may take long.
#pragma once

#include "models/query/query.h"
#include "models/sources/sources.h"

namespace carrel {

/// The library at one moment. Immutable and cheap to copy; any thread.
struct Snapshot {
    Catalog catalog; ///< with the user's amendments
    std::vector<Source> sources;

    /// Throws UsageError.
    Selection select(const QString& query, Syntax syntax = Syntax::Strict) const;
};

class Library {
public:
    /// Opens the folder, or makes it. Throws Error.
    explicit Library(const QString& folder);

    const QString& folder() const;
    Sources& sources();

    /// As it is now, with what other processes did. Quick when little changed.
    Snapshot snapshot(const Progress& progress = {});
    /// Differs once anybody has changed the library. Quick enough to poll on the GUI thread.
    QByteArray revision();
};

} // namespace carrel
