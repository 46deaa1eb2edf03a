#include "models/library/edits/screening.h"

#include "models/library/edits/lists.h"

namespace carrel {
namespace {

Selection includedIn(const UserData& user, const QString& collection)
{
    Selection included(user.catalog().publicationCount());
    for (const PublicationId work : user.members(user.collection(collection).id))
        for (const PublicationId version : user.versionsOf(work))
            included.insert(version);
    return included;
}

QString termsHidingScreened(const QString& collection)
{
    return u'-' + fieldTerm("in", collection) + " -" + fieldTerm("excluded", collection);
}

} // namespace

void giveVerdict(Editor& editor, Publications publications, const QString& collection,
                 const ScreeningVerdict& verdict)
{
    if (verdict.includes)
        addToCollection(editor, publications, collection);
    else
        excludeFromCollection(editor, publications, collection, verdict.reason);
}

Selection screenedFor(const Snapshot& snapshot, const QString& collection)
{
    Selection screened = includedIn(snapshot.user, collection);
    screened |= snapshot.user.excluded(snapshot.user.collection(collection).id);
    return screened;
}

Screening screeningOf(const Snapshot& snapshot, const Selection& found, const QString& collection)
{
    Selection works = found;
    works &= snapshot.catalog.works();
    const size_t included = works.countShared(includedIn(snapshot.user, collection));
    const size_t screened = works.countShared(screenedFor(snapshot, collection));
    return {works.count(), included, screened - included};
}

bool hidesScreened(const QString& query, const QString& collection)
{
    return isNarrowedBy(query, termsHidingScreened(collection));
}

QString hidingScreened(const QString& query, const QString& collection)
{
    return narrowed(query, termsHidingScreened(collection));
}

QString showingScreened(const QString& query, const QString& collection)
{
    // One of the terms alone is the user's own narrowing.
    return hidesScreened(query, collection) ? widened(query, termsHidingScreened(collection)) : query;
}

} // namespace carrel
