// What a window keeps while the library changes under it. An id means something in one catalog only, so these
// values keep that catalog too, and find their subjects again in any other. They never throw. Any thread.
#pragma once

#include "models/session/subject.h"

namespace carrel {

class Remembered {
public:
    Remembered() = default;
    Remembered(Catalog catalog, Subject subject) : m_catalog(std::move(catalog)), m_subject(subject) {}

    /// By the ids of `catalog`. None if it is not there, or if damage hides it.
    Subject in(const Catalog& catalog) const;

private:
    Catalog m_catalog;
    Subject m_subject;
};

/// The same for many publications.
class RememberedPapers {
public:
    RememberedPapers(Catalog catalog, std::vector<PublicationId> ids)
        : m_catalog(std::move(catalog)), m_ids(std::move(ids))
    {
    }

    /// Those that `catalog` has, in their order.
    std::vector<PublicationId> in(const Catalog& catalog) const;

private:
    Catalog m_catalog;
    std::vector<PublicationId> m_ids;
};

} // namespace carrel
