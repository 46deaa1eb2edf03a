#include "models/record/identity/identity_words.h"

#include "models/base/text.h"
#include "models/base/word_roles.h"

namespace carrel {

IdentityWord identityWord(std::string_view folded)
{
    static const WordRoles<IdentityWord> roles(
        ":/identity-words.tsv", {"", "front", "notice", "ordinal", "publisher", "meeting", "framing"});
    return roles[folded];
}

std::vector<std::string> foldedWords(std::string_view text)
{
    std::vector<std::string> words;
    forEachPart(fold(text), ' ', [&](std::string_view word) { words.emplace_back(word); });
    return words;
}

bool differByASlip(std::string_view one, std::string_view other)
{
    constexpr size_t shortestWithASlip = 5;
    if (one == other)
        return true;
    if (one.size() < other.size())
        std::swap(one, other);
    if (one.size() < shortestWithASlip || one.size() > other.size() + 1 || one.front() != other.front())
        return false;

    const size_t at = std::ranges::mismatch(one, other).in1 - one.begin();
    if (one[at] >= '0' && one[at] <= '9')
        return false;
    if (one.size() > other.size())
        return one.substr(at + 1) == other.substr(at);
    if (one.substr(at + 1) == other.substr(at + 1))
        return true;
    const bool swapped = one[at] == other[at + 1] && one[at + 1] == other[at];
    return swapped && one.substr(at + 2) == other.substr(at + 2);
}

} // namespace carrel
