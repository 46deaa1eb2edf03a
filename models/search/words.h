// What the words of a query look for, shared by selecting and by highlighting. Any thread.
#pragma once

#include "models/search/query.h"

namespace carrel {

/// The fields in which a term's words are looked for; none if it is not about words.
std::vector<SearchField> fieldsOf(const Query& term);
/// A term matches where any of these does: `all-reduce` also finds "Allreduce".
std::vector<Phrase> phrasesOf(const Query& term);

/// What a query asks to find in one field.
std::vector<Phrase> wantedPhrases(const Query& query, SearchField field);

/// A stretch of a QString.
struct TextRange {
    int start = 0;
    int length = 0;
    bool operator==(const TextRange&) const = default;
};
/// Where `text` holds the phrases, in order.
std::vector<TextRange> matchesIn(std::string_view text, std::span<const Phrase> phrases);

} // namespace carrel
