// A query and its answer: what every pane of a window shows. Cheap to copy into a job; any thread.
#pragma once

#include "models/library/library.h"

namespace carrel {

struct View {
    Snapshot snapshot;
    /// Counts the readings of the library. Views of one edition have the same snapshot.
    quint64 edition = 0;
    QString query;
    std::shared_ptr<const Query> parsed = std::make_shared<Query>();            ///< never null
    std::shared_ptr<const Selection> selection = std::make_shared<Selection>(); ///< never null
    QString problem; ///< what is wrong with the query, which was then read as far as it goes

    /// The collection whose members or exclusions the query is narrowed to, or null.
    const Collection* collection() const;
    /// Whether it asks for the members of that collection, and nothing else.
    bool isCollection() const;
};

/// Fills in the answer to the view's query. It may take long.
View answered(View view);

} // namespace carrel
