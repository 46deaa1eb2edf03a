// Screening: which papers have a verdict for a collection. A paper is included if it is in the collection or
// in one below it, and else excluded if it was screened out of this very collection. Any thread.
#pragma once

#include "models/library/edits/marks.h"
#include "models/library/library.h"

namespace carrel {

struct ScreeningVerdict {
    bool includes = true;
    QString reason; ///< of an exclusion, which need not have one

    static ScreeningVerdict include() { return {}; }
    static ScreeningVerdict exclude(const QString& reason) { return {false, reason}; }
};

/// Within `Library::edit`.
void giveVerdict(Editor& editor, Publications publications, const QString& collection,
                 const ScreeningVerdict& verdict);

/// Every version of each work that has a verdict.
Selection screenedFor(const Snapshot& snapshot, const QString& collection);

/// How far a set of publications has been screened.
struct Screening {
    size_t found = 0;
    size_t included = 0;
    size_t excluded = 0;
    size_t screened() const { return included + excluded; }
};
Screening screeningOf(const Snapshot& snapshot, const Selection& found, const QString& collection);

// A query can hide the papers that have a verdict.

bool hidesScreened(const QString& query, const QString& collection);
QString hidingScreened(const QString& query, const QString& collection);
QString showingScreened(const QString& query, const QString& collection);

} // namespace carrel
