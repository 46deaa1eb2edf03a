// Text from records and users as Markdown, in which it stays text. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

QString markdownText(const QString& text);
/// The title, linked to the publication if that has an address.
QString markdownLink(const Record& record);

} // namespace carrel
