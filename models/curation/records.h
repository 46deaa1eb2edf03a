// Edits of the records themselves, and of which of them are one work or one person. Call them within
// `Library::edit`.
#pragma once

#include "models/curation/marks.h"

namespace carrel {

/// Keeps the fields in which `edited` differs from what the user saw. They outlast every import.
void correctRecord(Editor& editor, PublicationId id, const Record& edited);
/// Back to what the sources say.
void revertRecord(Editor& editor, PublicationId id);

/// The user's own record; `UserData::publicationOf` finds it afterwards. If the library has that
/// publication already, this only fills its gaps. Throws UsageError without a title.
ItemId addRecord(Editor& editor, const Record& record);
/// Takes away all that the user gave it but its citation keys. Without a source, it is then gone.
void deleteRecord(Editor& editor, PublicationId id);

/// The second of each pair stands for the work.
void linkVersions(Editor& editor, std::span<const VersionPair> pairs);
void separateVersions(Editor& editor, std::span<const VersionPair> pairs);
/// The publications as pairs with the one that should stand for them all: published, and else the latest.
std::vector<VersionPair> pairsAmong(const Catalog& catalog, Publications publications);
/// Each of the publications with every other version of its work.
std::vector<VersionPair> linksOf(const UserData& user, Publications publications);

/// By name or handle. Throws UsageError.
PersonId authorNamed(const Catalog& catalog, const QString& name);
/// `person` becomes `other`.
void joinPeople(Editor& editor, PersonId person, PersonId other);
/// Parts it from every name that the user or the evidence joined to it.
void separatePerson(Editor& editor, PersonId person);
bool isJoined(const UserData& user, PersonId person);

// For the other edits.

void setVersionVerdict(Editor& editor, ItemId first, ItemId second, const char* verdict);
/// The key of a fact about a text.
FactKey factAbout(const QByteArray& text, Property property);

} // namespace carrel
