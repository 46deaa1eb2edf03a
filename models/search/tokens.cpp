#include "models/search/tokens.h"

#include "models/base/text.h"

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
        rest.remove_prefix(markAt(rest, {"\\\"", "\\\\"}) / 2);
        token.text += rest.front();
        rest.remove_prefix(1);
    }
    token.unclosed = rest.empty();
    rest.remove_prefix(quoteAt(rest));
    if (!token.unclosed && token.match == Query::Match::Prefix)
        token.match = Query::Match::Whole;
}

void readWord(std::string_view& rest, Token& token)
{
    // Brackets inside a word, as in O(n) or a DOI, belong to it.
    size_t size = 0;
    for (int depth = 0; size < rest.size() && !blankAt(rest.substr(size)) && !quoteAt(rest.substr(size));
         ++size) {
        const std::string_view word = rest.substr(0, size);
        if (rest[size] == '(' && (word == "OR" || word == "AND" || word == "NOT"))
            break;
        depth += (rest[size] == '(') - (rest[size] == ')');
        if (depth < 0)
            break;
    }
    token.text = rest.substr(0, size);
    rest.remove_prefix(size);
}

/// The field that `rest` starts with. "Note: …" in a pasted title is none.
std::string fieldAt(std::string_view rest)
{
    const size_t colon = rest.substr(0, 10).find(':');
    if (colon == std::string_view::npos)
        return {};
    std::string name = asciiLower(rest.substr(0, colon));
    const bool prose =
        !rest.starts_with(name) && (colon + 1 == rest.size() || blankAt(rest.substr(colon + 1)));
    return std::ranges::count(queryFields, name) > 0 && !prose ? name : std::string();
}

Token readToken(std::string_view& rest, bool afterField)
{
    const auto take = [&](Type type, size_t size, std::string text = {}) {
        rest.remove_prefix(size);
        return Token{type, std::move(text)};
    };
    if (rest.front() == '(' || rest.front() == ')')
        return take(rest.front() == '(' ? Type::Open : Type::Close, 1);
    if (!afterField && rest.size() > 1 && rest.front() == '-' && rest[1] != '-' && rest[1] != ')' &&
        !blankAt(rest.substr(1)))
        return take(Type::Not, 1);
    if (const std::string field = afterField ? std::string() : fieldAt(rest); !field.empty())
        return take(Type::Field, field.size() + 1, field);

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
        token.type = token.text == "OR"    ? Type::Or
                     : token.text == "AND" ? Type::And
                     : token.text == "NOT" ? Type::Not
                                           : Type::Value;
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
                                (tokens.back().end == begin || fieldAt(rest).empty());
        Token& token = tokens.emplace_back(readToken(rest, afterField));
        token.begin = begin;
        token.end = text.size() - rest.size();
    }
    return tokens;
}

} // namespace carrel
