// The query language: text to a tree, a tree to a selection, and the edits that clicks make to the text.
// See docs/queries.md, and fields.h for the fields. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <functional>

namespace carrel {

class OwnData;
struct QueryField;

struct Query {
    enum class Op { And, Or, Not, Term };
    /// `train`, `"train"` or `="Rita Mo"`.
    enum class Match { Prefix, Whole, Exact };
    /// A stretch of the text that was parsed, in bytes.
    struct Span {
        size_t begin = 0;
        size_t end = 0;
    };

    Op op = Op::And; ///< And of nothing selects everything
    std::vector<Query> operands;
    const QueryField* field = nullptr; ///< every term has one, and plain words have a field with no name
    std::string value;
    Match match = Match::Prefix;
    Span span;      ///< where it stands, with its field's name and its brackets
    Span valueSpan; ///< where a term's value stands, with its quotes

    /// Compares what the two say, and not where they stand.
    bool operator==(const Query& other) const;
};

/// Forgiving reads a half-typed query as far as it goes, where Strict throws UsageError.
enum class Syntax { Strict, Forgiving };
Query parseQuery(std::string_view text, Syntax syntax = Syntax::Strict);
/// Text that parses to `query` again. Only a prefix that cannot stand without quotes becomes a phrase.
std::string textOf(const Query& query);

/// All the terms, also the negated ones, in the order of the text.
std::vector<const Query*> termsOf(const Query& query);
/// Whether it has a term that asks for something, which the empty query and `versions:all` do not.
bool hasCondition(const Query& query);
/// Whether it is one term of that field, and nothing else.
bool isSingleTerm(const Query& query, std::string_view field);

/// Answers the terms that the catalog alone cannot. A term whose answer is missing here is a UsageError.
struct TermResolver {
    std::function<Selection(std::string_view name)> topic;
    OwnData* own = nullptr;
};

Selection select(const Query& query, const Catalog& catalog, const TermResolver& resolver = {},
                 Syntax syntax = Syntax::Strict);

// Terms as text, quoted as needed.

/// `tag:gpu`, `in:"My survey"`
QString fieldTerm(const QString& field, const QString& value);
/// `author:="Rita Mo"`, `venue:="SC"`: that one, and no namesake.
QString exactTerm(const Catalog& catalog, PersonId person);
QString exactTerm(const Catalog& catalog, VenueId venue);
/// `year:2020`, `year:2018..2022`, and `year:none` for 0.
QString yearTerm(int first, int last);

// Questions and edits. They work on the parsed query, take a half-typed one, and never throw. What an edit
// does not touch keeps the user's spelling. `terms` is one term or several, such as `-in:A -excluded:A`.

/// `query` narrowed by `terms`. A year takes the place of the year before it.
QString narrowed(const QString& query, const QString& terms);
/// Whether each of `terms` is a condition on the whole query, and not only on one of its alternatives.
bool isNarrowedBy(const QString& query, const QString& terms);
/// `query` without that narrowing.
QString widened(const QString& query, const QString& terms);
/// `query` with a half-typed quotation or bracket closed.
QString finished(const QString& query);

/// The things that a term can call by name.
enum class Named { Collection, Search, Tag, Source, Topic };

/// Whether any term names it, even a negated one: `-new:Weekly` mentions the saved search "weekly".
bool mentions(const QString& query, Named kind, const QString& name);
/// `query` with the new name in each term that mentions the old one.
QString renamed(const QString& query, Named kind, const QString& name, const QString& newName);
/// The names in the terms that narrow the whole query and may mean a `kind`: A and B in `in:A excluded:B`.
QStringList namesNarrowedTo(const Query& query, Named kind);

} // namespace carrel
