// The fields of a record that the user can correct, each as text. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

struct RecordField {
    int number = 0; ///< stored in libraries
    std::string_view name;

    /// `authors` and `editors` are JSON arrays; an unknown year or month is empty.
    std::string of(const Record& record) const;
    /// Throws UsageError for a value that the field cannot hold.
    void set(Record& record, std::string_view value) const;
};

/// The text fields, then `year`, `month`, `type`, `author_order`, `authors` and `editors`.
const std::vector<RecordField>& recordFields();
/// Throws UsageError.
const RecordField& recordField(std::string_view name);

} // namespace carrel
