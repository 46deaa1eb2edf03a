// Asks about query text and edits it, as clicks do. The parsed query decides, and its spans say which
// stretches of the user's text are kept.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/search/fields.h"
#include "models/search/tokens.h"

namespace carrel {
namespace {

std::optional<Query> tryParsing(std::string_view text, Syntax syntax)
{
    try {
        return parseQuery(text, syntax);
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

/// Whether a group is written with brackets, which make it start before its first operand.
bool isBracketed(const Query& group)
{
    return !group.operands.empty() && group.span.begin < group.operands.front().span.begin;
}

bool namesThe(const Query& term, Named kind, const QString& name)
{
    if (!term.field->canName(kind))
        return false;
    // Sources are named after files, so two of them may differ in case alone.
    return kind == Named::Source ? qt(term.value) == name : sameName(qt(term.value), name);
}

/// Like equality, but `in:survey` and `in:"Survey"` are the same.
bool asksTheSame(const Query& one, const Query& other)
{
    if (one.op != other.op || one.field != other.field)
        return false;
    if (one.op != Query::Op::Term)
        return std::ranges::equal(one.operands, other.operands, asksTheSame);
    if (one.field->names.empty())
        return one == other;
    return namesThe(one, one.field->names.front(), qt(other.value));
}

/// Whether it selects by that field alone, as `year:2020` and `year:(2019 OR 2021)` do.
bool isOnlyAbout(const Query& query, const QueryField* field)
{
    if (query.op == Query::Op::Term)
        return query.field == field;
    return query.op != Query::Op::Not &&
           std::ranges::all_of(query.operands, [&](const Query& one) { return isOnlyAbout(one, field); });
}

/// A query's text as the conditions that stand side by side in it. All of them must hold.
class Conditions {
public:
    explicit Conditions(const QString& query) : m_text(query.toStdString())
    {
        std::optional<Query> parsed = tryParsing(m_text, Syntax::Strict);
        m_isFinished = parsed.has_value();
        if (!parsed)
            parsed = tryParsing(m_text, Syntax::Forgiving);
        m_isReadable = parsed.has_value();
        if (!parsed)
            return;
        if (parsed->op == Query::Op::And && !isBracketed(*parsed))
            m_all = std::move(parsed->operands);
        else
            m_all.push_back(std::move(*parsed));
    }

    const std::vector<Query>& all() const { return m_all; }

    bool has(const Query& wanted) const
    {
        return std::ranges::any_of(m_all, [&](const Query& one) { return asksTheSame(one, wanted); });
    }

    /// The text without the conditions that `isDropped`. More conditions can be written after it.
    template <class Predicate>
    QString textWithout(const Predicate& isDropped) const
    {
        // A query that is too long or too deep to parse stays whole, for the user to mend.
        if (!m_isReadable)
            return qt(m_text);
        std::string text;
        const Query* previous = nullptr;
        for (const Query& condition : m_all) {
            if (isDropped(condition)) {
                previous = nullptr;
                continue;
            }
            if (!text.empty())
                text += previous ? gapBetween(*previous, condition) : " ";
            text += spellingOf(condition);
            previous = &condition;
        }
        return qt(text);
    }

private:
    /// The user's own text, unless that is half typed.
    std::string spellingOf(const Query& condition) const
    {
        const bool needsBrackets = condition.op == Query::Op::Or || condition.op == Query::Op::And;
        std::string typed = m_text.substr(condition.span.begin, condition.span.end - condition.span.begin);
        if (needsBrackets && !isBracketed(condition))
            typed = inBrackets(typed);
        if (tryParsing(typed, Syntax::Strict) == condition)
            return typed;
        return needsBrackets ? inBrackets(textOf(condition)) : textOf(condition);
    }

    /// An AND or a lone dash between two conditions stays. A stray bracket or half a term does not.
    std::string gapBetween(const Query& left, const Query& right) const
    {
        const std::string gap = m_text.substr(left.span.end, right.span.begin - left.span.end);
        return m_isFinished && gap.find(')') == std::string::npos ? gap : " ";
    }

    std::string m_text;
    std::vector<Query> m_all;
    bool m_isFinished = false;
    bool m_isReadable = false;
};

} // namespace

QString narrowed(const QString& query, const QString& terms)
{
    const Conditions present(query);
    const Conditions wanted(terms);
    const auto isReplaced = [&](const Query& condition) {
        return !wanted.has(condition) && std::ranges::any_of(wanted.all(), [&](const Query& term) {
            return term.op == Query::Op::Term && term.field->replacesEarlier &&
                   isOnlyAbout(condition, term.field);
        });
    };
    QStringList parts{present.textWithout(isReplaced),
                      wanted.textWithout([&](const Query& term) { return present.has(term); })};
    parts.removeAll(QString());
    return parts.join(u' ');
}

bool isNarrowedBy(const QString& query, const QString& terms)
{
    const Conditions present(query);
    const Conditions wanted(terms);
    return !wanted.all().empty() &&
           std::ranges::all_of(wanted.all(), [&](const Query& term) { return present.has(term); });
}

QString widened(const QString& query, const QString& terms)
{
    const Conditions present(query);
    const Conditions unwanted(terms);
    const auto isUnwanted = [&](const Query& condition) { return unwanted.has(condition); };
    return std::ranges::any_of(present.all(), isUnwanted) ? present.textWithout(isUnwanted) : query;
}

QString finished(const QString& query)
{
    return tryParsing(query.toStdString(), Syntax::Strict) ? query : narrowed(query, {});
}

bool mentions(const QString& query, Named kind, const QString& name)
{
    const Query parsed = tryParsing(query.toStdString(), Syntax::Forgiving).value_or(Query());
    return std::ranges::any_of(termsOf(parsed),
                               [&](const Query* term) { return namesThe(*term, kind, name); });
}

QString renamed(const QString& query, Named kind, const QString& name, const QString& newName)
{
    const std::string text = query.toStdString();
    const Query parsed = tryParsing(text, Syntax::Forgiving).value_or(Query());
    QString result;
    size_t copied = 0;
    for (const Query* term : termsOf(parsed)) {
        if (!namesThe(*term, kind, name))
            continue;
        result += qt(text.substr(copied, term->valueSpan.begin - copied)) + valueText(newName);
        copied = term->valueSpan.end;
        // The old name may have had quotes to part it from what follows, and the new one may have none.
        if (copied < text.size() && text[copied] != ' ' && text[copied] != ')')
            result += u' ';
    }
    return result + qt(text.substr(copied));
}

QStringList namesNarrowedTo(const Query& query, Named kind)
{
    if (query.op == Query::Op::Term && query.field->canName(kind))
        return {qt(query.value)};
    QStringList names;
    if (query.op == Query::Op::And)
        for (const Query& operand : query.operands)
            names += namesNarrowedTo(operand, kind);
    return names;
}

} // namespace carrel
