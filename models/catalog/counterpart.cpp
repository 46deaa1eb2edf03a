#include "models/catalog/counterpart.h"

#include "models/catalog/segments/stack.h"

namespace carrel {

/// The one publication with an entry that continues one of this one's, and that `from` did not have.
static std::optional<PublicationId> correctedEntryOf(PublicationId id, const Catalog& from, const Catalog& to)
{
    std::set<PublicationId> found;
    for (const Record& entry : from.sourceRecords(id))
        for (const PublicationId other : to.withEntryLike(entry))
            for (const Record& newer : to.sourceRecords(other))
                if (continues(entry, newer) && !from.resolve(newer))
                    found.insert(other);
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

// A publication keeps its id, as built, in any catalog that has its segment and does not hide it.
std::optional<PublicationId> lastingId(PublicationId id, const Catalog& from, const Catalog& to)
{
    const std::optional<PublicationId> built = from.original(id);
    if (!built)
        return {};
    const SegmentHeader& header = from.stack().locate(*built).segment.header();
    const auto segments = to.stack().built();
    if (header.depth >= segments.size() || segments[header.depth]->header().stamp != header.stamp)
        return {};
    const PublicationId now = to.current(*built);
    return to.allVersions().contains(now) ? std::optional(now) : std::nullopt;
}

std::optional<PublicationId> counterpart(PublicationId id, const Catalog& from, const Catalog& to)
{
    if (from.sharesIdsWith(to))
        return id;
    if (const std::optional<PublicationId> lasting = lastingId(id, from, to))
        return lasting;
    const auto same = to.resolve(from.record(id));
    return same ? same : correctedEntryOf(id, from, to);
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
