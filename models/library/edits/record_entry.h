// From what the user typed into a record's form to an edit of the library. Any thread.
#pragma once

#include "models/library/library.h"

namespace carrel {

/// `typed` with each field that differs from `before` in the form that records have: a DOI without its
/// address, pages with one hyphen. Throws UsageError, which names the field that makes no sense.
Record checkedRecord(const Record& before, Record typed);

/// Names are parted by ";", and a group is in braces. A name that `known` has, in either order and with or
/// without its homonym number, stays that person's.
std::vector<Signature> signaturesFromText(const QString& names, const std::vector<Signature>& known);

/// Within `Library::edit`: corrects the record or, with no id, adds it, and sets its citation key unless that
/// is empty. A name that was split anew is also split so on that person's other publications.
void saveRecord(Editor& editor, std::optional<PublicationId> id, const Record& record,
                const std::string& key);

/// Throws the UsageError that `saveRecord` would, and stores nothing.
void checkSaving(const UserData& user, std::optional<PublicationId> id, const Record& record,
                 const std::string& key);

} // namespace carrel
