// One run of a query over a catalog, as the fields' functions see it. It belongs to the thread that made it.
#pragma once

#include "models/search/query.h"

namespace carrel {

class Evaluation {
public:
    enum class Versions { OnlyCited, All };

    Evaluation(const Catalog& catalog, const TermResolver& resolver, Syntax syntax, Versions versions);

    const Catalog& catalog() const { return m_catalog; }
    const TermResolver& resolver() const { return m_resolver; }
    Syntax syntax() const { return m_syntax; }

    Selection nothing() const { return Selection(m_catalog.publicationCount()); }
    const Selection& everything() const;
    /// The row that stands for a publication: its work, unless all versions are shown.
    PublicationId shownFor(PublicationId id) const;
    Selection withAlias(const std::string& alias) const;

    Selection hitsOf(const Query& query) const;

private:
    Selection evaluate(const Query& query, bool negated) const;
    Selection ofTerm(const Query& term, bool negated) const;
    Selection withWords(const Query& term, std::span<const SearchField> fields, bool negated) const;
    Selection inAnyTitle(const Phrase& phrase) const;

    const Catalog& m_catalog;
    const TermResolver& m_resolver;
    Syntax m_syntax;
    Versions m_versions;
    std::vector<PublicationId> m_retitled; ///< hidden versions whose title differs from their work's
};

} // namespace carrel
