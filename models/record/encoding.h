// Records as the bytes that libraries store. Later versions read what earlier ones wrote. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

/// Appends `record` to `out`.
void encodeRecord(const Record& record, std::string& out);

/// Reads the record that `bytes` starts with into `record`, reusing its memory, and gives the record's
/// length. Throws Error if the bytes are no record.
size_t decodeRecord(std::string_view bytes, Record& record);
Record decodeRecord(std::string_view bytes);

// One field alone, without reading the rest.
std::string_view decodeTitle(std::string_view bytes);
std::string_view decodeKey(std::string_view bytes);
std::string_view decodeCitationKey(std::string_view bytes);

} // namespace carrel
