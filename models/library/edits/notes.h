// Edits of notes. A work shows the notes of all its versions as one, and each version keeps its own
// paragraphs, in case they are parted again. Call them within `Library::edit`; a note that is too long is a
// UsageError.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

/// `replaced` is the note that the user started from. If somebody has changed it since, both texts are kept.
void setNote(Editor& editor, PublicationId id, const QString& text, const QString& replaced);
void setNotes(Editor& editor, Publications publications, const QString& text);
void appendToNotes(Editor& editor, Publications publications, const QString& text);

/// Adds what the note of the `work` does not say yet. New paragraphs are `shown`'s.
void addToNote(Editor& editor, const std::vector<ItemId>& work, ItemId shown, const QString& text);

/// Whether they differ at most in the order of their paragraphs, which storing may change.
bool haveSameParagraphs(const QString& one, const QString& other);

} // namespace carrel
