// Cuts query text into tokens, for the parser and for what edits or completes the text. Never fails.
#pragma once

#include "models/search/query.h"

#include <array>

namespace carrel {

inline constexpr auto queryFields = std::to_array<std::string_view>(
    {"title", "author", "venue", "abstract", "year", "type", "doi", "key", "topic", "in", "tag", "note",
     "source", "is", "excluded", "reason", "new", "versions"});

struct Token {
    enum class Type { Value, Field, Open, Close, And, Or, Not };
    Type type = Type::Value;
    std::string text; ///< a value without its quotes, or a field without its colon
    Query::Match match = Query::Match::Prefix;
    bool unclosed = false; ///< its closing quote is missing
    size_t begin = 0;
    size_t end = 0;
};

std::vector<Token> tokensOf(std::string_view text);

} // namespace carrel
