// A resource of words, each with the name of its role. Any thread.
#pragma once

#include "models/base/files.h"
#include "models/base/hash.h"

#include <algorithm>

namespace carrel {

template <class Role>
class WordRoles {
public:
    /// `names` are in the order of `Role`, whose first value is for words that the table lacks.
    WordRoles(const QString& path, std::initializer_list<std::string_view> names)
    {
        for (const auto& row : readTable(path))
            m_roles[row.at(0)] = Role(std::ranges::find(names, row.at(1)) - names.begin());
    }

    Role operator[](std::string_view word) const
    {
        const auto found = m_roles.find(word);
        return found == m_roles.end() ? Role() : found->second;
    }

private:
    TextMap<std::string, Role> m_roles;
};

} // namespace carrel
