// The rule for which venue a record means, and what that venue is called. Whole builds and patches both ask
// here. Any thread.
#pragma once

#include "models/catalog/segments/digest.h"

namespace carrel {

struct Mention {
    std::string_view text; ///< see `VenueMention`
    uint32_t uses = 0;     ///< by publications
    /// Its uses before any amendment. A correction of one publication must not rename the venue of others.
    uint32_t votes = 0;
    /// If it still means this venue, the venue keeps these names whatever the votes say.
    std::optional<Venue> settled;
};

/// How the publications with one mention show their venue.
struct Label {
    uint32_t venue = 0; ///< a place in `VenuePlan::venues`
    std::string_view name;
    std::string_view title;
    // Publications that differ in these may come to be shown otherwise, and so do not share a label.
    std::string_view key;
    bool hasOwnKey = false;
};

struct VenuePlan {
    /// The first is that of the publications that have none. It also stands for each venue without a name.
    std::vector<Venue> venues;
    std::vector<Label> labels; ///< by mention; those of mentions that are not in use mean nothing
};

VenuePlan planVenues(std::span<const Mention> mentions);

/// What a mention is found by, and what finds all the mentions that have a say in its label.
std::vector<uint64_t> keysOfMention(std::string_view text);
std::vector<uint64_t> keysOfRelatedMentions(std::string_view text);

} // namespace carrel
