// Citation keys: unique in a library without regard to case, and never taken back. Any thread.
#pragma once

#include "models/library/edits/marks.h"

namespace carrel {

class Library;
struct Snapshot;

using KeyProposal = std::function<std::string(const Record&)>;

/// The key of each publication. One that has none gets the proposed one, with a, b, … z, aa added until it is
/// free. New keys are stored in one transaction, unless `library` is null, as for a preview. A read-only
/// library gives the `keysWithoutStoring`.
std::vector<std::string> citationKeys(Library* library, const Snapshot& snapshot, Publications publications,
                                      const KeyProposal& propose, const Progress& progress = {});

/// Keys that do not depend on what is cited together, or before: where another work could get the proposed
/// one, it is made `withFingerprint`.
std::vector<std::string> keysWithoutStoring(const Snapshot& snapshot, Publications publications,
                                            const KeyProposal& propose, const Progress& progress = {});
/// "wen2021rings-3fa9c"
std::string withFingerprint(const std::string& key, const Record& record);

/// Within `Library::edit`: stores keys that are in a manuscript already, each for the publication at its
/// place. Throws UsageError if one has become another's.
void keepKeys(Editor& editor, Publications publications, std::span<const std::string> keys);

/// Within `Library::edit`. The publication's earlier keys still lead to it. Throws UsageError if the key is
/// another's, or cannot be written in `\cite{…}`.
void setCitationKey(Editor& editor, PublicationId id, const std::string& key);

/// Gives the item that key too, unless it is another work's, and says whether it has it now.
bool claimKey(Editor& editor, ItemId item, const QByteArray& key);

/// The same, but it throws as `setCitationKey` does.
void takeKey(Editor& editor, ItemId item, const std::string& key);

} // namespace carrel
