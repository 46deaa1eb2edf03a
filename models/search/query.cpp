// Simple questions about a parsed query.
#include "models/search/query.h"

#include "models/search/fields.h"

namespace carrel {

bool Query::operator==(const Query& other) const
{
    return op == other.op && field == other.field && value == other.value && match == other.match &&
           operands == other.operands;
}

std::vector<const Query*> termsOf(const Query& query)
{
    if (query.op == Query::Op::Term)
        return {&query};
    std::vector<const Query*> terms;
    for (const Query& operand : query.operands)
        std::ranges::copy(termsOf(operand), std::back_inserter(terms));
    return terms;
}

bool hasCondition(const Query& query)
{
    return std::ranges::any_of(termsOf(query), [](const Query* term) {
        return !term->value.empty() && !term->field->showsAllVersions;
    });
}

bool isSingleTerm(const Query& query, std::string_view field)
{
    return query.op == Query::Op::Term && query.field->name == field;
}

} // namespace carrel
