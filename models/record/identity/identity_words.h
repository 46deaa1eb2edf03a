// What a folded word means for the identity of a publication, by resources/identity-words.tsv. Any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace carrel {

enum class IdentityWord { Ordinary, FrontMatter, Notice, Ordinal, Publisher, Meeting, Framing };

IdentityWord identityWord(std::string_view folded);

std::vector<std::string> foldedWords(std::string_view text);

/// Whether the words are the same, or long and the same but for one letter after the first: added, changed
/// or swapped with its neighbour. "Asynchronous" is no slip for "synchronous", nor "GPU" for "CPU".
bool differByASlip(std::string_view one, std::string_view other);

} // namespace carrel
