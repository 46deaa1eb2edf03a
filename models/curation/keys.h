// Citation keys: unique in a library without regard to case, and never taken back. Any thread.
#pragma once

#include "models/curation/marks.h"

namespace carrel {

class Library;
struct Snapshot;

using KeyProposal = std::function<std::string(const Record&)>;

/// The key of each publication. One that has none gets the key from the user's own bibliography, or else
/// the proposed one, with a, b, … z, aa added until it is free. New keys are stored in one transaction,
/// unless `library` is null, as for a preview, or read-only.
std::vector<std::string> citationKeys(Library* library, const Snapshot& snapshot, Publications publications,
                                      const KeyProposal& propose, const Progress& progress = {});

/// Within `Library::edit`. The publication's earlier keys still lead to it. Throws UsageError if the key is
/// another's, or cannot be written in `\cite{…}`.
void setCitationKey(Editor& editor, PublicationId id, const std::string& key);

/// Gives the item that key too, unless it is another work's, and says whether it has it now.
bool claimKey(Editor& editor, ItemId item, const QByteArray& key);

/// The same, but it throws as `setCitationKey` does.
void takeKey(Editor& editor, ItemId item, const std::string& key);

} // namespace carrel
