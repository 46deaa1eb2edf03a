// The publication, author or venue that is in focus. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <variant>

namespace carrel {

using Subject = std::variant<std::monostate, PublicationId, PersonId, VenueId>;

/// Text that stands for a subject in any catalog, and the way back. Empty for none.
QString addressOf(const Catalog& catalog, Subject subject);
Subject subjectAt(const Catalog& catalog, const QString& address);

/// None for an author or a venue.
std::optional<PublicationId> paperOf(Subject subject);

} // namespace carrel
