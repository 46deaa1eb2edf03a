// Reads a user's own bibliography as CSL-JSON. Any thread.
#pragma once

#include "models/import/reading.h"

#include <QJsonObject>

namespace carrel::reading {

struct Bibliography {
    std::vector<Record> records;
    std::vector<Remark> remarks;
};

/// Throws Error if `text` is not a JSON list of items, or one item.
Bibliography readCslJson(std::string_view text);

/// The record for one item whose texts are plain. Its title may be empty.
Record recordOfCslItem(const QJsonObject& item);

/// Remarks on the fields that were not taken over, given the number of entries that have each.
void noteLeftOut(const std::map<QString, int>& fields, std::vector<Remark>& remarks);

} // namespace carrel::reading
