// The tables of `user.sqlite`, and the checksums that vouch for their rows. SQLite itself notices a damaged
// structure, but no changed letter. Each call is within a transaction of the caller's.
#pragma once

#include "models/library/work/facts.h"

#include <optional>

namespace carrel {

class Database;

/// One state of the user's work. Two copies of a library that were edited apart may reach one revision, but
/// not one checksum.
struct Version {
    qint64 revision = 0;
    quint64 checksum = 0; ///< the sum of the revision and of the hashes of all items and facts
    bool operator==(const Version&) const = default;
};

struct Contents {
    std::vector<ItemCopy> items; ///< by id
    std::vector<Fact> facts;
};

/// The edits after some version, with the items that they added.
struct News {
    std::vector<ItemCopy> items;
    std::vector<Change> changes;
};

/// False for a file that no edit has been stored in. Throws Error if a newer Carrel wrote it.
bool hasSchema(Database& database);
/// Makes the tables, or brings those of an earlier release up to date.
void prepareSchema(Database& database);

/// A file of the first release has no checksum, so it is read to work one out.
Version readVersion(Database& database);
/// Throws DamagedUserData unless it fits the checksum.
Contents readContents(Database& database);
/// The same without the sleepers. None unless the rest fits the checksum with theirs.
std::optional<Contents> readContentsBut(Database& database, const Sleepers& sleepers);
/// Adds what it reads to `contents`, so that a failure leaves what came before it.
void readItems(Database& database, ItemId after, std::vector<ItemCopy>& items);
void readFacts(Database& database, std::vector<Fact>& facts);
/// None unless they lead from `known`, which had `lastItem`, to the present version.
std::optional<News> readNews(Database& database, const Version& known, ItemId lastItem);
/// Throws DamagedUserData.
std::vector<Change> readChanges(Database& database, qint64 revision);
/// Whether an edit that the history still has started from that version.
bool wasEditedFrom(Database& database, const Version& earlier);

/// Stores one edit after `before`, and gives the new version. Items up to `lastItem` are rewritten.
Version writeEdit(Database& database, const Version& before, ItemId lastItem, const News& edit,
                  const std::function<void()>& check);
/// Brings a copy, which keeps no history, to the version `after`.
void writeNews(Database& copy, const News& news, const Version& after);
/// Fills an empty file from the one that is attached as `live`.
void copyFromLive(Database& copy);

/// A new id for a list, a file or an actor.
qint64 randomId();

} // namespace carrel
