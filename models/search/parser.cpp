// Reads query text into a tree. NOT binds tightest, then the implied AND, then OR.
#include "models/base/error.h"
#include "models/base/text.h"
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
        add(parts, alternatives({}, 0));
        while (take(Token::Type::Close)) {
            if (!closesANumber(m_at - 1))
                complain(Tr::tr("The query closes a bracket that it never opened."));
            add(parts, alternatives({}, 0));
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
        if (parts.size() > 1)
            return Query{op, std::move(parts)};
        return parts.empty() ? Part() : std::move(parts.front());
    }

    bool sees(Token::Type type) const { return m_at < m_tokens.size() && m_tokens[m_at].type == type; }
    bool take(Token::Type type) { return sees(type) && ++m_at; }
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

    Part alternatives(const std::string& field, int depth)
    {
        std::vector<Query> parts;
        for (bool first = true; first || take(Token::Type::Or); first = false) {
            if (!seesOperand() && (!first || sees(Token::Type::Or)))
                complain(Tr::tr("OR needs something on both sides."));
            std::vector<Query> all;
            while (seesOperand() || take(Token::Type::And))
                if (seesOperand())
                    add(all, operand(field, depth));
            add(parts, joined(Query::Op::And, std::move(all)));
        }
        return joined(Query::Op::Or, std::move(parts));
    }

    Part operand(const std::string& field, int depth)
    {
        if (depth > deepestNesting)
            throw UsageError(Tr::tr("The query is nested more than %1 deep.").arg(deepestNesting));
        const Token& token = m_tokens[m_at++];
        if (token.type == Token::Type::Value)
            return term(token, field);
        if (token.type == Token::Type::Open) {
            Part group = alternatives(field, depth + 1);
            if (!take(Token::Type::Close))
                complain(Tr::tr("A bracket in the query is not closed."));
            return group;
        }
        const bool isField = token.type == Token::Type::Field;
        if (isField ? !sees(Token::Type::Value) && !sees(Token::Type::Open) : !seesOperand()) {
            complain(Tr::tr("Something must follow “%1” in the query.")
                         .arg(isField ? qt(token.text + ':') : "NOT"));
            return {};
        }
        Part inner = operand(isField ? token.text : field, depth + 1);
        if (isField || !inner)
            return inner;
        Query negation{Query::Op::Not};
        negation.operands.push_back(std::move(*inner));
        return negation;
    }

    Part term(const Token& token, const std::string& field) const
    {
        if (token.unclosed)
            complain(Tr::tr("A quotation mark in the query is not closed."));
        const bool ofWords =
            field.empty() || field == "title" || field == "author" || field == "venue" || field == "abstract";
        const Query::Match match = token.unclosed ? Query::Match::Prefix : token.match;
        if (ofWords && match != Query::Match::Exact ? fold(token.text).empty()
                                                    : token.text.empty() && token.unclosed)
            return {};
        return Query{Query::Op::Term, {}, field, token.text, match};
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
