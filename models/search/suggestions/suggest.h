// What to read next, ranked from title words, authors, venues and topics. See docs/topics.md. Any thread.
#pragma once

#include "models/search/topics/topics.h"

namespace carrel {

struct Suggestion {
    PublicationId id{};
    QString reason; ///< what it shares with the publications that it is like
};

/// What suggestions should resemble, and what they should not.
struct SuggestionRequest {
    std::vector<PublicationId> like;
    /// Never suggested, and what resembles them ranks lower.
    std::vector<PublicationId> unlike;
    size_t limit = 50;
};

/// Works that are no version of any in the request, best first. `topics` are those of `catalog`.
std::vector<Suggestion> suggest(const Catalog& catalog, const Topics& topics,
                                const SuggestionRequest& request, const Progress& progress = {});

} // namespace carrel
