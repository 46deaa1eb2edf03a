// The names of the field's venues, for sources that give only a key or only a name. Any thread.
#pragma once

#include <string>
#include <string_view>

namespace carrel {

struct KnownVenue {
    std::string key;
    std::string name;
    std::string title;
    int firstYear = 0;
};

/// Under the name that it had in `year`; its latest for 0. Null if the table lacks it.
const KnownVenue* knownVenue(std::string_view key, int year);
/// By its short name, full name or another usual one, also within "Proceedings of the 12th …".
const KnownVenue* knownVenueNamed(std::string_view name);

/// Changes when the table does.
uint64_t venueTableDigest();

} // namespace carrel
