// Reads query text into a tree. NOT binds tightest, then the implied AND, then OR.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/search/fields.h"
#include "models/search/tokens.h"

namespace carrel {
namespace {

constexpr int deepestNesting = 100;
constexpr size_t longestQuery = 200'000;

class Parser {
public:
    Parser(std::string_view text, Syntax syntax) : m_tokens(tokensOf(text)), m_syntax(syntax) {}

    Query whole()
    {
        std::vector<Query> parts;
        add(parts, alternatives(plainWords(), 0));
        while (take(Token::Type::Close)) {
            if (!closesANumber(m_at - 1))
                complain(Tr::tr("The query closes a bracket that it never opened."));
            add(parts, alternatives(plainWords(), 0));
        }
        if (parts.empty() && !m_tokens.empty())
            complain(Tr::tr("The query has no word to look for."));
        return joined(Query::Op::And, std::move(parts)).value_or(Query());
    }

private:
    // A part that says nothing, such as a lone dash or half an operator, is no part.
    using Part = std::optional<Query>;

    static void add(std::vector<Query>& parts, Part part)
    {
        if (part)
            parts.push_back(std::move(*part));
    }

    static Part joined(Query::Op op, std::vector<Query> parts)
    {
        if (parts.empty())
            return {};
        if (parts.size() == 1)
            return std::move(parts.front());
        const Query::Span span{parts.front().span.begin, parts.back().span.end};
        return Query{.op = op, .operands = std::move(parts), .span = span};
    }

    bool sees(Token::Type type) const { return m_at < m_tokens.size() && m_tokens[m_at].type == type; }

    bool take(Token::Type type)
    {
        if (!sees(type))
            return false;
        ++m_at;
        return true;
    }

    bool seesOperand() const
    {
        return m_at < m_tokens.size() && !sees(Token::Type::Close) && !sees(Token::Type::Or) &&
               !sees(Token::Type::And);
    }

    /// As in a pasted title with "1) … 2) …".
    bool closesANumber(size_t at) const
    {
        return at > 0 && m_tokens[at - 1].end == m_tokens[at].begin &&
               qt(m_tokens[at - 1].text).toUInt() > 0 && m_tokens[at - 1].text.size() == 1;
    }

    void complain(const QString& message) const
    {
        if (m_syntax == Syntax::Strict)
            throw UsageError(message);
    }

    /// `field` is that of the brackets around, as in `title:(a OR b)`.
    Part alternatives(const QueryField& field, int depth)
    {
        const auto complainOfOr = [&] { complain(Tr::tr("OR needs something on both sides.")); };
        if (sees(Token::Type::Or))
            complainOfOr();
        std::vector<Query> parts;
        add(parts, sideBySide(field, depth));
        while (take(Token::Type::Or)) {
            if (!seesOperand())
                complainOfOr();
            add(parts, sideBySide(field, depth));
        }
        return joined(Query::Op::Or, std::move(parts));
    }

    Part sideBySide(const QueryField& field, int depth)
    {
        std::vector<Query> parts;
        while (seesOperand() || sees(Token::Type::And)) {
            if (!take(Token::Type::And))
                add(parts, operand(field, depth));
        }
        return joined(Query::Op::And, std::move(parts));
    }

    Part operand(const QueryField& field, int depth)
    {
        if (depth > deepestNesting)
            throw UsageError(Tr::tr("The query is nested more than %1 deep.").arg(deepestNesting));
        const Token& first = m_tokens[m_at++];
        Part part;
        if (first.type == Token::Type::Value)
            part = term(first, field);
        else if (first.type == Token::Type::Open)
            part = group(field, depth + 1);
        else if (first.type == Token::Type::Field)
            part = valueOf(*first.field, depth + 1);
        else
            part = negation(field, depth + 1);
        if (part)
            part->span = {first.begin, m_tokens[m_at - 1].end};
        return part;
    }

    Part group(const QueryField& field, int depth)
    {
        Part inner = alternatives(field, depth);
        if (!take(Token::Type::Close))
            complain(Tr::tr("A bracket in the query is not closed."));
        return inner;
    }

    Part valueOf(const QueryField& field, int depth)
    {
        if (sees(Token::Type::Value) || sees(Token::Type::Open))
            return operand(field, depth);
        complainOfNothingAfter(qt(field.name) + u':');
        return {};
    }

    Part negation(const QueryField& field, int depth)
    {
        if (!seesOperand()) {
            complainOfNothingAfter("NOT");
            return {};
        }
        Part inner = operand(field, depth);
        if (!inner)
            return {};
        Query negated{Query::Op::Not};
        negated.operands.push_back(std::move(*inner));
        return negated;
    }

    void complainOfNothingAfter(const QString& word) const
    {
        complain(Tr::tr("Something must follow “%1” in the query.").arg(word));
    }

    Part term(const Token& token, const QueryField& field) const
    {
        if (token.unclosed)
            complain(Tr::tr("A quotation mark in the query is not closed."));
        const Query::Match match = token.unclosed ? Query::Match::Prefix : token.match;
        const bool isWords = field.takesWords() && match != Query::Match::Exact;
        const bool saysNothing = isWords ? fold(token.text).empty() : token.text.empty() && token.unclosed;
        if (saysNothing)
            return {};
        return Query{.op = Query::Op::Term,
                     .field = &field,
                     .value = token.text,
                     .match = match,
                     .valueSpan = {token.begin, token.end}};
    }

    std::vector<Token> m_tokens;
    Syntax m_syntax;
    size_t m_at = 0;
};

} // namespace

Query parseQuery(std::string_view text, Syntax syntax)
{
    if (text.size() > longestQuery)
        throw UsageError(Tr::tr("The query is longer than %L1 bytes.").arg(longestQuery));
    return Parser(text, syntax).whole();
}

} // namespace carrel
