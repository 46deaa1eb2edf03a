// What becomes of each publication when sources are added, replaced or removed. Any thread.
#pragma once

#include "models/library/sources/sources.h"

namespace carrel {

/// Ids are those of the two catalogs as built. It must not outlive the change.
class Succession {
public:
    explicit Succession(const SourceChange& change);

    const Catalog& before() const { return m_change.before.catalog; }
    const Catalog& after() const { return m_change.after.catalog; }

    /// The publications before that have a record in a source that goes.
    const Selection& touched() const { return m_touched; }
    /// The publications afterwards that have no record in a source that stays.
    Selection arrivals() const;
    bool bringsSources() const { return std::ranges::count(m_arrives, true) > 0; }
    /// The same publication afterwards, or else the one that has its entry, corrected. None if it is gone.
    std::optional<PublicationId> successorOf(PublicationId id) const;
    /// The publications that have one of its records unchanged. There are several where it was split.
    std::vector<PublicationId> heirsOf(PublicationId id) const;
    /// The publications that have one of its entries, as a newer copy of the source has corrected it.
    std::vector<PublicationId> continuationsOf(PublicationId id) const;

private:
    std::optional<PublicationId> continuationOf(const Record& entry, const Source& source) const;
    /// Whether the source had this entry already, as it has where two entries share a key.
    bool wasBeside(const Record& entry, const Source& source) const;

    const SourceChange& m_change;
    std::vector<bool> m_goes;    ///< by source before
    std::vector<bool> m_arrives; ///< by source after
    Selection m_touched;
};

} // namespace carrel
