#include "models/record/title_words.h"

#include "models/base/files.h"
#include "models/base/hash.h"

#include <algorithm>
#include <array>

namespace carrel {

WordRole roleOfWord(std::string_view folded)
{
    static const auto roles = [] {
        constexpr std::array names{"", "stop", "filler", "broad"};
        TextMap<std::string, WordRole> map;
        for (const auto& row : readTable(":/title-words.tsv"))
            map[row.at(0)] = WordRole(std::ranges::find(names, row.at(1)) - names.begin());
        return map;
    }();
    const auto found = roles.find(folded);
    return found == roles.end() ? WordRole::Telling : found->second;
}

} // namespace carrel
