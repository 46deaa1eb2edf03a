#include "models/catalog/counterpart.h"

namespace carrel {

std::optional<PublicationId> counterpart(PublicationId id, const Catalog& from, const Catalog& to)
{
    if (from.sharesIdsWith(to))
        return id;
    if (const auto built = from.original(id); built && &from.base() == &to.base())
        return to.current(*built);
    return to.resolve(from.record(id));
}

std::vector<PublicationId> counterparts(std::span<const PublicationId> ids, const Catalog& from,
                                        const Catalog& to)
{
    std::vector<PublicationId> found;
    for (const PublicationId id : ids)
        if (const auto now = counterpart(id, from, to))
            found.push_back(*now);
    return found;
}

} // namespace carrel
