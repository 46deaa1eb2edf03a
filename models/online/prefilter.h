// Says in SPARQL as much of a query as a server can answer. What it finds includes all that the query
// selects by title and venue, so the query itself has the last word here. Any thread.
#pragma once

#include "models/search/topics/definitions.h"

namespace carrel {

/// One way to match. A server answers several such narrow questions sooner than one wide one.
struct Prefilter {
    QStringList streams;    ///< it is in one of these, if there are any: "conf/sc"
    QStringList conditions; ///< on `?title`, the cheapest first
    bool narrows = false;   ///< it asks for something, and does not only rule things out
};

/// Throws UsageError for an unknown topic, or a query that has too many ways to match.
std::vector<Prefilter> prefiltersOf(const Query& query, const TopicDefinitions& topics);

/// A regular expression, to be used without case, for the words of `text` in a row, with any accents.
QString wordsExpression(const QString& text);
QString regexCondition(const QString& variable, const QString& expression);

} // namespace carrel
