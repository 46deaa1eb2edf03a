#include "models/online/prefilter.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/online/request.h"
#include "models/online/syntax.h"
#include "models/search/fields.h"
#include "models/search/words.h"

#include <QHash>

namespace carrel {
namespace {

constexpr size_t mostPrefilters = 64;
constexpr int mostTerms = 20'000; // with every topic written out

/// The Latin letters that fold to an ASCII letter.
QString accentedForms(QChar letter)
{
    static const QHash<QString, QString> forms = [] {
        QHash<QString, QString> all;
        for (const auto& [first, last] : {std::pair(0xC0, 0x21B), std::pair(0x1EA0, 0x1EF9)})
            for (int code = first; code <= last; ++code)
                all[qt(fold(QString(QChar(code)).toStdString()))] += QChar(code);
        return all;
    }();
    return forms.value(letter);
}

QString letterExpression(char32_t code, bool anyAccent)
{
    const QString written = QString::fromUcs4(&code, 1).toLower();
    if (written == u"+" || written == u"#")
        return u'[' + written + u']';
    QString folded = qt(fold(written.toStdString()));
    if (anyAccent && folded.size() == 1 && !accentedForms(folded[0]).isEmpty())
        return u'[' + folded + accentedForms(folded[0]) + u']';
    return folded == written ? folded : u'(' + written + u'|' + folded + u')';
}

QString phraseExpression(const std::string& text, const QString& separator, bool anyAccent)
{
    QStringList words;
    for (const Word& word : wordsOf(text)) {
        QString& letters = words.emplace_back();
        for (const char32_t code : qt(text.substr(word.begin, word.end - word.begin)).toStdU32String())
            letters += letterExpression(code, anyAccent);
    }
    return words.join(separator);
}

/// A query reduced to title words and streams. All of nothing is true, and Any of nothing is false.
struct Condition {
    enum class Op { All, Any, Not, Title, Stream };
    Op op = Op::All;
    std::vector<Condition> operands;
    QStringList values; ///< alternatives: expressions for words, or keys of streams
    QString lead;       ///< the expression for what comes before a title word

    bool is(bool truth) const { return op == (truth ? Op::All : Op::Any) && operands.empty(); }
    bool hasStream() const
    {
        return op == Op::Stream || std::ranges::any_of(operands, &Condition::hasStream);
    }
};
using Op = Condition::Op;

Condition constant(bool truth)
{
    return {truth ? Op::All : Op::Any};
}

void addOperand(Condition& group, Condition operand)
{
    if (operand.op == group.op) {
        for (Condition& inner : operand.operands)
            addOperand(group, std::move(inner));
        return;
    }
    const auto alike = std::ranges::find(group.operands, operand.op, &Condition::op);
    if (group.op == Op::Any && !operand.values.isEmpty() && alike != group.operands.end())
        alike->values += operand.values;
    else
        group.operands.push_back(std::move(operand));
}

/// Reduces a query to a condition that lets through all that the query selects, and perhaps more. So a term
/// may match too much, except under a negation, where it may only match too little.
struct Reduction {
    const TopicDefinitions& topics;
    int terms = 0;

    Condition reduce(const Query& query, int negations, bool inTopic)
    {
        if (query.op == Query::Op::Term)
            return term(query, negations, inTopic);
        if (query.op == Query::Op::Not) {
            Condition operand = reduce(query.operands.front(), negations + 1, inTopic);
            if (operand.is(true) || operand.is(false))
                return constant(operand.is(false));
            return {Op::Not, {std::move(operand)}};
        }
        const bool all = query.op == Query::Op::And;
        Condition group = constant(all);
        for (const Query& operand : query.operands) {
            Condition reduced = reduce(operand, negations, inTopic);
            if (reduced.is(!all))
                return reduced;
            addOperand(group, std::move(reduced));
        }
        return group.operands.size() == 1 ? group.operands.front() : group;
    }

    Condition term(const Query& query, int negations, bool inTopic)
    {
        if (++terms > mostTerms)
            throw UsageError(Tr::tr("This topic is too intricate to be fetched."));
        if (query.field->canName(Named::Topic))
            return reduce(topics.named(query.value).query, negations, true);
        const QString stream = parseStreamKey(qt(query.value));
        const bool isVenue = query.field->wordsIn == std::vector{SearchField::Venue};
        if (isVenue && query.match == Query::Match::Exact && !stream.isEmpty() && negations == 0)
            return {.op = Op::Stream, .values = {stream}};

        const bool generous = negations % 2 == 0;
        const QString gap = generous ? "[^a-z0-9]" : "[ .,:()-]";
        QString words = phraseExpression(query.value, gap + (generous ? "*" : "+"), generous && !inTopic);
        if (std::ranges::count(fieldsOf(query), SearchField::Title) == 0 || words.isEmpty())
            return constant(generous);
        if (generous ? query.match != Query::Match::Prefix : !phrasesOf(query).front().lastIsPrefix)
            words += "($|" + gap + ")";
        return {.op = Op::Title, .values = {words}, .lead = "(^|" + gap + ")"};
    }
};

QString expressionOf(const Condition& condition)
{
    if (condition.op == Op::Title)
        return regexCondition("?title", condition.lead + u'(' + condition.values.join(u'|') + u')');
    QStringList operands;
    for (const Condition& operand : condition.operands)
        operands << expressionOf(operand);
    return (condition.op == Op::Not ? "!(" : "(") + operands.join(condition.op == Op::Any ? " || " : " && ") +
           u')';
}

bool narrows(const Condition& condition)
{
    if (condition.op == Op::All)
        return std::ranges::any_of(condition.operands, narrows);
    return condition.op != Op::Not && std::ranges::all_of(condition.operands, narrows);
}

Prefilter both(Prefilter first, const Prefilter& second)
{
    // A publication may be in several streams, so either list will do.
    if (first.streams.isEmpty())
        first.streams = second.streams;
    first.conditions += second.conditions;
    first.narrows |= second.narrows;
    return first;
}

/// Writes a condition out as alternatives, so far that each has its streams apart from its title words.
std::vector<Prefilter> spread(const Condition& condition)
{
    if (condition.op == Op::Stream)
        return {{condition.values, {}, true}};
    if (condition.op != Op::All && !condition.is(false) && !condition.hasStream())
        return {{{}, {expressionOf(condition)}, narrows(condition)}};

    std::vector<Prefilter> ways(condition.op == Op::All ? 1 : 0);
    for (const Condition& operand : condition.operands) {
        const std::vector<Prefilter> further = spread(operand);
        if (condition.op == Op::Any) {
            ways.insert(ways.end(), further.begin(), further.end());
        } else {
            for (const Prefilter& way : std::exchange(ways, {}))
                for (const Prefilter& next : further)
                    ways.push_back(both(way, next));
        }
        if (ways.size() > mostPrefilters)
            throw UsageError(Tr::tr("This topic is too intricate to be fetched."));
    }
    return ways;
}

} // namespace

std::vector<Prefilter> prefiltersOf(const Query& query, const TopicDefinitions& topics)
{
    std::vector<Prefilter> ways = spread(Reduction{topics}.reduce(query, 0, false));
    for (Prefilter& way : ways)
        std::ranges::stable_sort(way.conditions, {}, [](const QString& condition) {
            return std::pair(condition.startsWith(u'!'), condition.count("REGEX("));
        });
    return ways;
}

QString wordsExpression(const QString& text)
{
    return phraseExpression(text.toStdString(), "[^a-z0-9]*", true);
}

QString regexCondition(const QString& variable, const QString& expression)
{
    return "REGEX(" + variable + ", " + literalTerm(expression) + ", \"i\")";
}

} // namespace carrel
