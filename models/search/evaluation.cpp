#include "models/search/evaluation.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/search/fields.h"
#include "models/search/words.h"

namespace carrel {
namespace {

bool asksForAllVersions(const Query& query)
{
    if (query.op == Query::Op::Term)
        return query.field->showsAllVersions;
    return query.op != Query::Op::Not && std::ranges::any_of(query.operands, asksForAllVersions);
}

} // namespace

Evaluation::Evaluation(const Catalog& catalog, const TermResolver& resolver, Syntax syntax, Versions versions)
    : m_catalog(catalog), m_resolver(resolver), m_syntax(syntax), m_versions(versions)
{
    if (versions == Versions::OnlyCited)
        m_retitled = catalog.retitledVersions();
}

const Selection& Evaluation::everything() const
{
    return m_versions == Versions::All ? m_catalog.allVersions() : m_catalog.works();
}

PublicationId Evaluation::shownFor(PublicationId id) const
{
    return m_versions == Versions::All ? id : m_catalog.workOf(id);
}

Selection Evaluation::withAlias(const std::string& alias) const
{
    Selection found = nothing();
    for (const PublicationId id : m_catalog.find(alias))
        found.insert(shownFor(id));
    return found;
}

Selection Evaluation::hitsOf(const Query& query) const
{
    Selection hits = evaluate(query, false);
    hits &= everything();
    return hits;
}

Selection Evaluation::evaluate(const Query& query, bool negated) const
{
    if (query.op == Query::Op::Term) {
        try {
            return ofTerm(query, negated);
        } catch (const UsageError&) {
            if (m_syntax == Syntax::Strict)
                throw;
            return nothing();
        }
    }
    Selection result = query.op == Query::Op::Or ? nothing() : everything();
    for (const Query& operand : query.operands) {
        if (query.op == Query::Op::And)
            result &= evaluate(operand, negated);
        else if (query.op == Query::Op::Or)
            result |= evaluate(operand, negated);
        else
            result -= evaluate(operand, !negated);
    }
    return result;
}

Selection Evaluation::ofTerm(const Query& term, bool negated) const
{
    const QueryField& field = *term.field;
    if (field.needsUserData && !m_resolver.own)
        throw UsageError(
            Tr::tr("“%1:” cannot be used here, as it depends on your own data.").arg(qt(field.name)));

    // A pasted identifier needs no field. What only looks like one, as "data/model/pipeline" does, is words.
    if (&field == &plainWords()) {
        if (const std::string alias = parseAlias(term.value); !alias.empty()) {
            if (Selection found = withAlias(alias); !found.empty())
                return found;
        }
    }
    const std::vector<SearchField> fields = fieldsOf(term);
    return fields.empty() ? field.select(term, *this) : withWords(term, fields, negated);
}

Selection Evaluation::withWords(const Query& term, std::span<const SearchField> fields, bool negated) const
{
    Selection found = nothing();
    for (const Phrase& phrase : phrasesOf(term)) {
        for (const SearchField field : fields) {
            // The title of another version leads to its work, but hides none: "-poster" keeps the full paper.
            if (field == SearchField::Title && !negated)
                found |= inAnyTitle(phrase);
            else
                found |= m_catalog.match(field, phrase);
        }
    }
    return found;
}

Selection Evaluation::inAnyTitle(const Phrase& phrase) const
{
    Selection found = m_catalog.match(SearchField::Title, phrase);
    for (const PublicationId version : m_retitled)
        if (found.contains(version))
            found.insert(m_catalog.workOf(version));
    return found;
}

Selection select(const Query& query, const Catalog& catalog, const TermResolver& resolver, Syntax syntax)
{
    using enum Evaluation::Versions;
    return Evaluation(catalog, resolver, syntax, asksForAllVersions(query) ? All : OnlyCited).hitsOf(query);
}

} // namespace carrel
