#include "models/search/tokens.h"

#include "models/base/text.h"
#include "models/search/fields.h"

#include <algorithm>

namespace carrel {
namespace {

using Type = Token::Type;

/// The length of the one of `marks` that `text` starts with, or 0.
size_t markAt(std::string_view text, std::initializer_list<std::string_view> marks)
{
    const auto* found =
        std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
    return found == marks.end() ? 0 : found->size();
}

size_t blankAt(std::string_view text)
{
    return markAt(text, {" ", "\t", "\n", "\r", "\u00a0", "\u3000"});
}

size_t quoteAt(std::string_view text)
{
    return markAt(text, {"\"", "“", "”", "„"});
}

void readQuoted(std::string_view& rest, Token& token)
{
    // Typographic quotes are ordinary letters between plain ones.
    const bool plain = rest.front() == '"';
    rest.remove_prefix(quoteAt(rest));
    while (!rest.empty() && !(plain ? rest.front() == '"' : quoteAt(rest) > 0)) {
        const bool isEscape = markAt(rest, {"\\\"", "\\\\"}) > 0;
        if (isEscape)
            rest.remove_prefix(1);
        token.text += rest.front();
        rest.remove_prefix(1);
    }
    token.unclosed = rest.empty();
    rest.remove_prefix(quoteAt(rest));
    if (!token.unclosed && token.match == Query::Match::Prefix)
        token.match = Query::Match::Whole;
}

Type typeOfWord(std::string_view word)
{
    if (word == "OR")
        return Type::Or;
    if (word == "AND")
        return Type::And;
    return word == "NOT" ? Type::Not : Type::Value;
}

void readWord(std::string_view& rest, Token& token)
{
    // Brackets inside a word, as in O(n) or a DOI, belong to it.
    int openBrackets = 0;
    size_t size = 0;
    for (; size < rest.size() && !blankAt(rest.substr(size)) && !quoteAt(rest.substr(size)); ++size) {
        if (rest[size] == '(') {
            if (typeOfWord(rest.substr(0, size)) != Type::Value)
                break;
            ++openBrackets;
        } else if (rest[size] == ')') {
            if (openBrackets == 0)
                break;
            --openBrackets;
        }
    }
    token.text = rest.substr(0, size);
    rest.remove_prefix(size);
}

/// The field whose name and colon `rest` starts with, or null.
const QueryField* fieldAt(std::string_view rest)
{
    for (const QueryField& field : queryFields()) {
        const size_t colon = field.name.size();
        if (colon >= rest.size() || rest[colon] != ':' || asciiLower(rest.substr(0, colon)) != field.name)
            continue;
        // "Note: …" in a pasted title is prose, as its capital and its space show.
        const bool hasCapital = !rest.starts_with(field.name);
        const bool endsWord = colon + 1 == rest.size() || blankAt(rest.substr(colon + 1));
        return hasCapital && endsWord ? nullptr : &field;
    }
    return nullptr;
}

bool startsWithMinus(std::string_view rest)
{
    return rest.size() > 1 && rest[0] == '-' && rest[1] != '-' && rest[1] != ')' && !blankAt(rest.substr(1));
}

/// Straight after a field, everything but a bracket is its value: `tag:-x`, `tag:OR`, `note:year:2020`.
Token readToken(std::string_view& rest, bool afterField)
{
    const auto take = [&](Token token, size_t size) {
        rest.remove_prefix(size);
        return token;
    };
    if (rest.front() == '(')
        return take({Type::Open}, 1);
    if (rest.front() == ')')
        return take({Type::Close}, 1);
    if (!afterField) {
        if (startsWithMinus(rest))
            return take({Type::Not}, 1);
        if (const QueryField* field = fieldAt(rest))
            return take({.type = Type::Field, .field = field}, field->name.size() + 1);
    }

    Token token;
    if (afterField && rest.front() == '=') {
        token.match = Query::Match::Exact;
        rest.remove_prefix(1);
    }
    if (quoteAt(rest)) {
        readQuoted(rest, token);
        return token;
    }
    readWord(rest, token);
    if (!afterField)
        token.type = typeOfWord(token.text);
    return token;
}

} // namespace

std::vector<Token> tokensOf(std::string_view text)
{
    std::vector<Token> tokens;
    for (std::string_view rest = text; !rest.empty();) {
        if (const size_t blank = blankAt(rest)) {
            rest.remove_prefix(blank);
            continue;
        }
        const size_t begin = text.size() - rest.size();
        const bool afterField = !tokens.empty() && tokens.back().type == Type::Field &&
                                (tokens.back().end == begin || !fieldAt(rest));
        Token& token = tokens.emplace_back(readToken(rest, afterField));
        token.begin = begin;
        token.end = text.size() - rest.size();
    }
    return tokens;
}

} // namespace carrel
