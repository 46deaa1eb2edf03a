// Offers ways to finish the term that is being typed. Any thread.
#pragma once

#include "models/search/query.h"

#include <QStringList>

namespace carrel {

struct Completion {
    QString label;
    size_t publications = 0; ///< 0 if it is not counted
    QString text;            ///< all the text before the cursor, once this is taken
};

/// The values of a field that the catalog does not know, such as the user's tags.
using FieldValues = std::function<QStringList(std::string_view field)>;

std::vector<Completion> completionsFor(const QString& beforeCursor, const Catalog& catalog,
                                       const FieldValues& valuesOf);

} // namespace carrel
