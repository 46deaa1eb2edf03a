// Takes in the work and the records that another copy of the library has left in its folder. Any thread.
#pragma once

#include "models/library/library.h"
#include "models/library/work/schema.h"

namespace carrel {

/// What to tell the user about `Library::strays`, if there are any.
QString straysNotice(const QStringList& paths);

struct Reconciled {
    QString summary;
    /// Where the two disagree. What the library had is always kept.
    QStringList clashes;
};

/// Adds what the strays have and the library lacks, and moves their files into the folder "merged". The work
/// of each file is one edit.
Reconciled mergeStrays(Library& library, const Progress& progress = {});
/// The same for any copy of `user.sqlite`, which stays where it is.
Reconciled mergeUserData(Library& library, const QString& path, const Progress& progress = {});

/// Within `Library::edit`: the facts of another file, on the library's own items.
std::vector<Fact> factsOnOwnItems(Editor& editor, const Contents& other);

} // namespace carrel
