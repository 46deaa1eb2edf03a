// Edits of which publications are one work. Call them within `Library::edit`.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

/// The second of each pair stands for the work.
void linkVersions(Editor& editor, std::span<const VersionPair> pairs);
void separateVersions(Editor& editor, std::span<const VersionPair> pairs);
/// Makes a version stand for its work. Throws UsageError unless it `canBePreferred`.
void preferVersion(Editor& editor, PublicationId id);
/// Whether another version stands for it, and it is not the preprint of that one.
bool canBePreferred(const Catalog& catalog, PublicationId id);
/// The doubtful pairs that can be linked in bulk. It leaves out those that together would make one work of
/// two different ones, as an entry would that fits both a conference paper and its journal version.
struct Acceptable {
    std::vector<VersionPair> pairs;
    QString remark; ///< on the rest, if there are any
};
Acceptable acceptableAmong(const Catalog& catalog, std::span<const VersionPair> pairs);
/// Whether the two are one work by now, or the user has said that they are not.
bool isJudged(const Catalog& catalog, VersionPair pair);
/// The publications as pairs with the one that should stand for them all.
std::vector<VersionPair> pairsAmong(const Catalog& catalog, Publications publications);
/// Each of the publications with every other version of its work.
std::vector<VersionPair> linksOf(const UserData& user, Publications publications);
void setVersionVerdict(Editor& editor, ItemId first, ItemId second, const char* verdict);

} // namespace carrel
