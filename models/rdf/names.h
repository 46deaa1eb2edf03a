// The base and the prefixes that hold at one place in a Turtle document. One thread at a time.
#pragma once

#include "models/base/hash.h"
#include "models/rdf/handles.h"

#include <optional>
#include <string>

namespace carrel::rdf {

class Names {
public:
    explicit Names(std::string base = {}) : m_base(std::move(base)) {}

    // These two throw Error past the limits on the length and the number of namespaces.
    void setBase(std::string_view iri);
    void setPrefix(std::string_view prefix, std::string_view iri);
    /// Applies one @prefix or @base, and tells whether it is well formed.
    bool apply(std::string_view directive);

    // These two give a view of their argument or of `buffer`.
    std::string_view resolve(const SerdNode& iri, std::string& buffer) const;
    std::optional<std::string_view> expand(std::string_view prefixedName, std::string& buffer) const;

private:
    std::string namespaceOf(std::string_view iri) const;

    std::string m_base;
    TextMap<std::string, std::string> m_prefixes;
};

// It is inline because it runs for most terms, and returning the optional from a call stalls the processor.
inline std::optional<std::string_view> Names::expand(std::string_view prefixedName, std::string& buffer) const
{
    const size_t colon = prefixedName.find(':');
    const auto found = m_prefixes.find(prefixedName.substr(0, colon));
    if (colon == std::string_view::npos || found == m_prefixes.end())
        return std::nullopt;
    return buffer.assign(found->second).append(prefixedName.substr(colon + 1));
}

} // namespace carrel::rdf
