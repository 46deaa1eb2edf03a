// Edits of collections, tags and saved searches, which go by name. Call them within `Library::edit`.
// A name that is missing, empty or taken is a UsageError.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

struct Snapshot;

/// These give the one that is there, or make it.
ListId ensureCollection(Editor& editor, const QString& name);
ListId ensureTag(Editor& editor, const QString& name);

/// An empty `parent` is the top level.
void createCollection(Editor& editor, const QString& name, const QString& parent = {});
void nestCollection(Editor& editor, const QString& name, const QString& parent);
/// With the collections below it. The papers stay in the library if anything else keeps them there.
void deleteCollection(Editor& editor, const QString& name);

/// To add a paper is to include it. New members go to the end; the collection is made if need be.
void addToCollection(Editor& editor, Publications publications, const QString& name);
void excludeFromCollection(Editor& editor, Publications publications, const QString& name,
                           const QString& reason);
/// From it and the collections below it, and takes back an exclusion too.
void removeFromCollection(Editor& editor, Publications publications, const QString& name);
/// Puts these members, in this order, before the one that is now at `place`, counted from 0.
void moveInCollection(Editor& editor, Publications publications, const QString& name, size_t place);

/// `colour` is "#rrggbb".
void colourTag(Editor& editor, const QString& name, const QString& colour);
void deleteTag(Editor& editor, const QString& name);
bool isColour(const QString& text);

/// Also changes the query of an existing one. Its hits in `snapshot` count as seen.
void saveSearch(Editor& editor, const Snapshot& snapshot, const QString& name, const QString& query);
/// Its hits in `snapshot` are new no longer. This is not undone.
void markSearchSeen(Editor& editor, const Snapshot& snapshot, const QString& name);
void deleteSearch(Editor& editor, const QString& name);

/// Saved searches that name the list follow it.
void renameCollection(Editor& editor, const QString& name, const QString& newName);
void renameTag(Editor& editor, const QString& name, const QString& newName);
void renameSearch(Editor& editor, const QString& name, const QString& newName);

} // namespace carrel
