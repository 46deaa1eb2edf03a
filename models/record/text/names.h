// Names in the parts that citations need, and the orders that they are printed in. Any thread.
#pragma once

#include "models/record/record.h"

namespace carrel {

/// Splits "Joost van der Velm 0002" or "van der Velm, Joost". A group, a single word and a name in
/// Chinese, Japanese or Korean script stay whole.
NameParts splitName(std::string_view name);
/// Splits only a name that has its family name first. "Rex Tarn, Jr." and "Quill, Inc." have not.
std::optional<NameParts> splitAtComma(std::string_view name);
/// The split that the source or the user made, or else that of the name.
NameParts partsOf(const Signature& signature);
/// The signature with the user's parts. It stays the same person's if only the split or the order of the
/// words changed. A family name alone stays whole.
Signature withParts(const Signature& signature, NameParts parts);

/// "van der Velm", or all of a name that stays whole.
std::string surname(const NameParts& name);
/// "M.-L. K." for "Mei-Lan (May) Kim", and "M." for "Mei-lan".
std::string initials(std::string_view given);
/// "Rex van Tarn Jr."
std::string givenFirst(const NameParts& name);
/// "van Tarn, Rex, Jr."
std::string familyFirst(const NameParts& name);

} // namespace carrel
