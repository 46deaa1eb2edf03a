// Edits of which authors are one person. Call them within `Library::edit`.
#pragma once

#include "models/catalog/tallies.h"
#include "models/library/work/editor.h"

namespace carrel {

/// `person` becomes `other`.
void joinPeople(Editor& editor, PersonId person, PersonId other);
/// Parts it from every name that the user or the evidence joined to it.
void separatePerson(Editor& editor, PersonId person);
bool isJoined(const UserData& user, PersonId person);

/// The handles of people who may be this one: those of that surname, the most alike first.
QStringList likelyNamesakes(const Catalog& catalog, PersonId person);

/// The other people of just that name, with their numbers of works, the most productive first.
std::vector<Tally<PersonId>> namesakesOf(const Catalog& catalog, PersonId person);

} // namespace carrel
