// The query language: text to a tree, and a tree to a selection. See docs/queries.md. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <functional>

namespace carrel {

struct Query {
    enum class Op { And, Or, Not, Term };
    /// `train`, `"train"` or `="Rita Mo"`.
    enum class Match { Prefix, Whole, Exact };

    Op op = Op::And; ///< And of nothing selects everything
    std::vector<Query> operands;
    std::string field; ///< of a term; empty for none
    std::string value;
    Match match = Match::Prefix;
};

/// Forgiving reads a half-typed query as far as it goes, where Strict throws UsageError.
enum class Syntax { Strict, Forgiving };
Query parseQuery(std::string_view text, Syntax syntax = Syntax::Strict);

/// Answers the terms that the catalog alone cannot: those of the fields `topic`, `in`, `tag`, `note`, `is`,
/// `excluded`, `reason`, `new` and `source`, and `key` for citation keys. Throws UsageError for a value that
/// means nothing.
using TermResolver = std::function<Selection(const Query& term)>;

Selection select(const Query& query, const Catalog& catalog, const TermResolver& resolver = {},
                 Syntax syntax = Syntax::Strict);

// Query text, quoted as needed.

/// `tag:gpu`, `in:"My survey"`
QString fieldTerm(const QString& field, const QString& value);
/// `author:="Rita Mo"`, `venue:="SC"`: that one, and no namesake.
QString exactTerm(const Catalog& catalog, PersonId person);
QString exactTerm(const Catalog& catalog, VenueId venue);
/// `year:2020`, `year:2018..2022`, and `year:none` for 0.
QString yearTerm(int first, int last);
/// `query` narrowed by `term`. A year takes the place of the year before it.
QString narrowed(const QString& query, const QString& term);
bool isNarrowedBy(const QString& query, const QString& term);
/// `query` without that narrowing.
QString widened(const QString& query, const QString& term);

} // namespace carrel
