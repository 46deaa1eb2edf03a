// The text of a styled reference: strings that may hold italics and links, joined with the punctuation
// that English typography wants, and then given as plain text or as HTML. Any thread.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace carrel::prose {

// An empty argument gives an empty result, so that a missing fact leaves no trace.

/// With typographic quotation marks and apostrophes.
std::string typeset(std::string_view text);
std::string italic(std::string_view text);
/// Between double quotation marks, with single ones inside.
std::string quoted(std::string_view text);
std::string link(std::string_view url);

/// Adds punctuation: inside a closing quotation mark, and not after a mark that already ends a sentence.
std::string ended(std::string text, std::string_view punctuation);
/// The parts that are not empty, each but the last `ended` with `separator`.
std::string series(std::initializer_list<std::string_view> parts, std::string_view separator);
/// "A and B" or "A, B, and C": `pair` stands between two, and `last` before the last of more.
std::string listed(const std::vector<std::string>& names, std::string_view pair, std::string_view last);

std::string plain(std::string_view text);
std::string html(std::string_view text);

} // namespace carrel::prose
