// How alike two titles are, apart from case, accents, punctuation and spacing. Any thread.
#pragma once

#include <cstdint>
#include <string_view>

namespace carrel {

/// From the least alike to the most.
enum class TitleLikeness {
    Unlike,
    Sibling,  ///< they read alike, but one is another part of a series, or an erratum of the other
    Related,  ///< half of the words of the shorter are in the longer
    Reworded, ///< two thirds of all their words are in both, or half are and the rest is added
    Extended, ///< one is the other with words before or after it, such as a subtitle
    Slip,     ///< they differ by a typing error or two, or by a word such as "the"
    Equal,
};

TitleLikeness likenessOfTitles(std::string_view one, std::string_view other);

/// The same for any two folded titles that are `Equal`.
uint64_t titleDigest(std::string_view foldedTitle);

/// Whether it has enough words of its own to name one work. "Editorial" and "Rings" do not.
bool isTellingTitle(std::string_view foldedTitle);

} // namespace carrel
