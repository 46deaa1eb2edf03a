// Keeps a preprint in one segment with each paper that it may have become, so that the segment's own build
// links them as a build of all sources would. One thread.
#pragma once

#include "models/catalog/patching/patch.h"

namespace carrel {

class VersionPatch {
public:
    /// The patch has been regrouped.
    explicit VersionPatch(Patch& patch);

    /// Relists the possible versions of all that the patch hides or adds.
    void catchUp();
    /// For `linkPreprints`.
    const std::set<uint64_t>& crowdedProbes() const { return m_crowded; }

private:
    void relistVersionsOf(const Record& record, bool isPreprint);
    void relistThoseSharing(uint64_t probe, bool isPreprint);

    Patch& m_patch;
    tsl::robin_set<PublicationId> m_regrouped;
    std::set<uint64_t> m_crowded;
    size_t m_draftsSeen = 0;
};

} // namespace carrel
