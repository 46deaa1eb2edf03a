// Writes and edits query text, as clicks do.
#include "models/base/text.h"
#include "models/search/tokens.h"

#include <QRegularExpression>

namespace carrel {
namespace {

QString inQuotes(QString value)
{
    return u'"' + value.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

/// The query's operands outside all brackets, with what is half typed finished. If they are joined by OR,
/// they are one operand.
QStringList conjunctsOf(const QString& query)
{
    const std::string text = query.toStdString();
    std::vector<Token> tokens = tokensOf(text);
    while (!tokens.empty() && tokens.back().type != Token::Type::Value &&
           tokens.back().type != Token::Type::Close)
        tokens.pop_back();

    QStringList parts;
    bool alternatives = false;
    bool open = false;
    int depth = 0;
    size_t end = 0;
    for (const Token& token : tokens) {
        if (!open)
            parts << QString();
        const size_t begin = open ? end : token.begin;
        end = token.end;
        if (token.type == Token::Type::Close && depth == 0) {
            open = false;
            continue;
        }
        parts.back() += qt(std::string_view(text).substr(begin, end - begin)) + (token.unclosed ? "\"" : "");
        depth += (token.type == Token::Type::Open) - (token.type == Token::Type::Close);
        alternatives |= depth == 0 && token.type == Token::Type::Or;
        open = depth > 0 || token.type == Token::Type::Field || token.type == Token::Type::Not;
    }
    if (depth > 0)
        parts.back() += QString(depth, u')');
    parts.removeAll(QString());
    return alternatives ? QStringList{u'(' + parts.join(u' ') + u')'} : parts;
}

} // namespace

QString fieldTerm(const QString& field, const QString& value)
{
    // Within brackets, as in `tag:(a OR b)`, a dash or an operator's name would mean something else.
    static const QRegularExpression plain(R"(\A(?!-|(AND|OR|NOT)\z)[\w.\-/]+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return field + u':' + (plain.match(value).hasMatch() ? value : inQuotes(value));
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

QString narrowed(const QString& query, const QString& term)
{
    QStringList parts = conjunctsOf(query);
    if (term.startsWith("year:"))
        parts.removeIf([](const QString& part) { return part.startsWith("year:"); });
    for (const QString& part : conjunctsOf(term))
        if (!parts.contains(part))
            parts << part;
    return parts.join(u' ');
}

bool isNarrowedBy(const QString& query, const QString& term)
{
    return conjunctsOf(query).contains(term);
}

QString widened(const QString& query, const QString& term)
{
    QStringList parts = conjunctsOf(query);
    parts.removeAll(term);
    return parts.join(u' ');
}

} // namespace carrel
