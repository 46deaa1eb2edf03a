// Writes queries and terms as text.
#include "models/base/text.h"
#include "models/search/fields.h"
#include "models/search/tokens.h"

#include <QRegularExpression>

namespace carrel {
namespace {

QString inQuotes(QString value)
{
    return u'"' + value.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

std::string textOfTerm(const Query& term)
{
    std::string text(term.field->name);
    if (!text.empty())
        text += ':';
    if (term.match == Query::Match::Exact)
        text += '=';
    if (term.match == Query::Match::Prefix) {
        const std::vector<Token> tokens = tokensOf(text + term.value);
        const bool standsUnquoted =
            !tokens.empty() && tokens.back().type == Token::Type::Value && tokens.back().text == term.value;
        if (standsUnquoted)
            return text + term.value;
    }
    return text + inQuotes(qt(term.value)).toStdString();
}

std::string textOfOperand(const Query& operand, Query::Op parent)
{
    const bool isGroup = operand.op == Query::Op::And || operand.op == Query::Op::Or;
    const bool bindsTighter = operand.op == Query::Op::And && parent == Query::Op::Or;
    return isGroup && !bindsTighter ? inBrackets(textOf(operand)) : textOf(operand);
}

} // namespace

std::string inBrackets(const std::string& text)
{
    // A last word such as "f(" would take the closing bracket for its own.
    const bool closes = tokensOf(text + ')').back().type == Token::Type::Close;
    return '(' + text + (closes ? ")" : " )");
}

QString valueText(const QString& value)
{
    // Within brackets, as in `tag:(a OR b)`, a dash or an operator's name would mean something else.
    static const QRegularExpression plain(R"(\A(?!-|(AND|OR|NOT)\z)[\w.\-/]+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(value).hasMatch() ? value : inQuotes(value);
}

std::string textOf(const Query& query)
{
    if (query.op == Query::Op::Term)
        return textOfTerm(query);
    if (query.op == Query::Op::Not) {
        // Two dashes in a row would be the start of a word.
        const std::string operand = textOfOperand(query.operands.front(), query.op);
        return (operand.starts_with('-') ? "NOT " : "-") + operand;
    }
    std::string text;
    for (const Query& operand : query.operands) {
        if (!text.empty())
            text += query.op == Query::Op::Or ? " OR " : " ";
        text += textOfOperand(operand, query.op);
    }
    return text;
}

QString fieldTerm(const QString& field, const QString& value)
{
    return field + u':' + valueText(value);
}

QString exactTerm(const Catalog& catalog, PersonId person)
{
    return "author:=" + inQuotes(qt(catalog.handle(person)));
}

QString exactTerm(const Catalog& catalog, VenueId venue)
{
    return "venue:=" + inQuotes(qt(catalog.handle(venue)));
}

QString yearTerm(int first, int last)
{
    if (first == 0 && last == 0)
        return "year:none";
    const auto digits = [](int year) { return QString::number(year).rightJustified(4, u'0'); };
    return "year:" + digits(first) + (first == last ? QString() : ".." + digits(last));
}

} // namespace carrel
