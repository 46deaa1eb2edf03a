// Places in one catalog, counted from 0. They change with the catalog, so they are never stored.
#pragma once

#include <cstdint>

namespace carrel {

enum class PublicationId : uint32_t {};
enum class PersonId : uint32_t {};
enum class VenueId : uint32_t {};
enum class TermId : uint32_t {}; ///< a folded title word

/// The venue of the publications that have none. Its name is empty.
constexpr VenueId noVenue{0};

template <class Id>
constexpr uint32_t indexOf(Id id)
{
    return static_cast<uint32_t>(id);
}

} // namespace carrel
