// Finds a publication again after the library has changed. Any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel {

/// Its id in `to`, unless it is gone or cannot be told from another.
std::optional<PublicationId> counterpart(PublicationId id, const Catalog& from, const Catalog& to);
/// The same if that takes no search, as for most publications after a small change; and else none.
std::optional<PublicationId> lastingId(PublicationId id, const Catalog& from, const Catalog& to);
/// The ids in `to` of those that have one.
std::vector<PublicationId> counterparts(std::span<const PublicationId> ids, const Catalog& from,
                                        const Catalog& to);

} // namespace carrel
