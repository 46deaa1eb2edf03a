// Citation keys from a pattern such as "{author}{year}{word}". See docs/citations.md. Any thread.
#pragma once

#include "models/record/identifiers.h"

#include <QStringList>

namespace carrel {

class KeyPattern {
public:
    static constexpr QStringView standard = u"{author}{year}{word}";
    static constexpr QStringView dblp = u"{dblp}";
    static constexpr QStringView placeholders = u"{author} {year} {yy} {word} {title} {venue} {dblp}";

    /// Throws UsageError.
    explicit KeyPattern(QStringView pattern = standard);

    /// Never empty, but not yet unique.
    std::string keyFor(const Record& record) const;
    /// Whether every key that it makes holds the record's year, in four digits.
    bool showsYear() const;

private:
    std::vector<std::string> m_pieces; ///< text and placeholders in turn
};

/// "a" for 0, and after "z" comes "aa".
std::string letterSuffix(size_t place);

} // namespace carrel
