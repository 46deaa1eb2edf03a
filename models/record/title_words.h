// How much a folded title word says, by resources/title-words.tsv. Any thread.
#pragma once

#include <string_view>

namespace carrel {

enum class WordRole { Telling, Stop, Filler, Broad };

WordRole roleOfWord(std::string_view folded);

/// Whether it is too common in English titles to say anything: "the", "using", "towards".
inline bool isStopWord(std::string_view folded)
{
    return roleOfWord(folded) == WordRole::Stop;
}

} // namespace carrel
