// Edits of what the user marks a work with. Call them within `Library::edit`.
#pragma once

#include "models/library/work/editor.h"

namespace carrel {

using Publications = std::span<const PublicationId>;

void setStar(Editor& editor, Publications publications, bool starred);
/// Stars them all, or takes the stars away if all have one.
void toggleStar(Editor& editor, Publications publications);
void setStatus(Editor& editor, Publications publications, ReadingStatus status);

/// An empty path removes the link. Throws Error if there is no such file.
void linkPdf(Editor& editor, Publications publications, const QString& path);

/// Makes the tag if need be.
void addTag(Editor& editor, Publications publications, const QString& name);
void removeTag(Editor& editor, Publications publications, const QString& name);

/// The names of the tags that every one of the publications has. It needs no edit.
QStringList tagsOnAll(const UserData& user, Publications publications);

// For the other edits.

/// Gives the work this value, once, whichever of its items had one. True if that changed anything.
bool setOnWork(Editor& editor, PublicationId id, Property property, qint64 object, const QByteArray& value);
/// The first value that one of the items has.
QByteArray valueAmong(const Editor& editor, const std::vector<ItemId>& items, Property property,
                      qint64 object = 0);

} // namespace carrel
