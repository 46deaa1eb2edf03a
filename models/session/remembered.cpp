#include "models/session/remembered.h"

#include "models/base/guarded.h"
#include "models/catalog/counterpart.h"

namespace carrel {

Subject Remembered::in(const Catalog& catalog) const
{
    if (m_catalog.sharesIdsWith(catalog))
        return m_subject;
    return guarded([&]() -> Subject {
        const std::optional<PublicationId> paper = paperOf(m_subject);
        if (!paper)
            return subjectAt(catalog, addressOf(m_catalog, m_subject));
        if (const std::optional<PublicationId> found = counterpart(*paper, m_catalog, catalog))
            return *found;
        return {};
    });
}

std::vector<PublicationId> RememberedPapers::in(const Catalog& catalog) const
{
    if (m_catalog.sharesIdsWith(catalog))
        return m_ids;
    return guarded([&] { return counterparts(m_ids, m_catalog, catalog); });
}

} // namespace carrel
