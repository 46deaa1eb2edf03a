// The spelling of queries: cuts their text into tokens, and writes values and groups so that they are cut
// as they were meant. It never fails. Any thread.
#pragma once

#include "models/search/query.h"

namespace carrel {

struct Token {
    enum class Type { Value, Field, Open, Close, And, Or, Not };
    Type type = Type::Value;
    std::string text;                  ///< of a Value, without its quotes
    const QueryField* field = nullptr; ///< of a Field
    Query::Match match = Query::Match::Prefix;
    bool unclosed = false; ///< its closing quote is missing
    size_t begin = 0;
    size_t end = 0;
};

std::vector<Token> tokensOf(std::string_view text);

/// `gpu`, or `"My survey"`: with quotes if it needs them, after a field or within its brackets.
QString valueText(const QString& value);
std::string inBrackets(const std::string& text);

} // namespace carrel
