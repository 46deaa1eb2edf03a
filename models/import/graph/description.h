// The compact form in which statements wait between parsing and assembly. It never outlives an import.
//
// A block holds what one chunk of one input says, as one description for each subject: a head, and then
// each statement as a tag and its object's bytes.
#pragma once

#include "models/import/graph/vocabulary.h"

#include <cstring>

namespace carrel::reading {

enum class Object : uint8_t {
    Literal,
    Iri,
    Blank,     ///< the key of a labelled blank node
    Anonymous, ///< the offset of its description in the same block
};

struct DescriptionHead {
    uint64_t key;            ///< the hash of the IRI or label; 0 for an anonymous node
    uint32_t size : 29;      ///< with this head
    uint32_t leads : 1;      ///< it has a title or the class of a publication
    uint32_t names : 1;      ///< it has a title or a name
    uint32_t identifies : 1; ///< it may give a person's ORCID or pid
};

struct StatementTag {
    uint32_t size : 18;
    uint32_t field : 6;
    uint32_t rank : 6;
    uint32_t object : 2;
};

/// Added to the rank of a text that is marked as being in another language than English.
constexpr uint8_t foreignRank = 32;

template <class Value>
Value valueAt(const char* bytes)
{
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <class Value>
Value valueAt(std::string_view bytes)
{
    return valueAt<Value>(&bytes.front());
}

template <class Value>
std::string_view bytesOfValue(const Value& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

inline uint64_t keyOfIri(std::string_view iri)
{
    return hashOf(iri) | 1;
}

} // namespace carrel::reading
