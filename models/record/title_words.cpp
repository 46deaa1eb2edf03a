#include "models/record/title_words.h"

#include "models/base/word_roles.h"

namespace carrel {

WordRole roleOfWord(std::string_view folded)
{
    static const WordRoles<WordRole> roles(":/title-words.tsv", {"", "stop", "filler", "broad"});
    return roles[folded];
}

} // namespace carrel
