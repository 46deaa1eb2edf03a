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

std::vector<Completion> completionsFor(const QString& beforeCursor, const Catalog& catalog,
                                       const OwnData& own);

/// The most frequent authors or venues with the typed words in their names, each as an exact term.
std::vector<Completion> authorsStarting(const QString& typed, const Catalog& catalog);
std::vector<Completion> venuesStarting(const QString& typed, const Catalog& catalog);

} // namespace carrel
