// A suggestion as the window shows it. Any thread.
#pragma once

#include "models/library/library.h"
#include "models/search/suggestions/suggest.h"

namespace carrel {

struct SuggestionText {
    PublicationId id{};
    QString title;
    QString byline; ///< "Rita Mo et al. · SC 2020"
    QString reason;
    bool operator==(const SuggestionText&) const = default;
};

std::vector<SuggestionText> suggestionTexts(const Snapshot& snapshot, const SuggestionRequest& request,
                                            const Progress& progress);

} // namespace carrel
