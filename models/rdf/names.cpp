#include "models/rdf/names.h"

#include "models/base/error.h"

namespace carrel::rdf {

std::string Names::namespaceOf(std::string_view iri) const
{
    constexpr size_t longest = 2000;
    std::string buffer;
    const std::string text(iri);
    std::string resolved(resolve(nodeOf(SERD_URI, text), buffer));
    if (resolved.size() > longest)
        throw Error(Tr::tr("A prefix or base is longer than %L1 bytes.").arg(longest));
    return resolved;
}

void Names::setBase(std::string_view iri)
{
    m_base = namespaceOf(iri);
}

void Names::setPrefix(std::string_view prefix, std::string_view iri)
{
    constexpr size_t most = 100'000;
    m_prefixes[std::string(prefix)] = namespaceOf(iri);
    if (m_prefixes.size() > most)
        throw Error(Tr::tr("It declares more than %L1 prefixes.").arg(most));
}

bool Names::apply(std::string_view directive)
{
    // People mix the two spellings, so the final stop and the case of the keyword are not held against them.
    if (directive.ends_with('.'))
        directive.remove_suffix(1);
    if (directive.starts_with('@'))
        directive.remove_prefix(1);

    struct Found {
        std::optional<std::string> prefix;
        std::optional<std::string> iri;
    } found;
    const auto onBase = [](void* handle, const SerdNode* iri) {
        static_cast<Found*>(handle)->iri = textOf(*iri);
        return SERD_SUCCESS;
    };
    const auto onPrefix = [](void* handle, const SerdNode* prefix, const SerdNode* iri) {
        *static_cast<Found*>(handle) = {std::string(textOf(*prefix)), std::string(textOf(*iri))};
        return SERD_SUCCESS;
    };
    const ReaderHandle reader(
        serd_reader_new(SERD_TURTLE, &found, nullptr, onBase, onPrefix, nullptr, nullptr));
    serd_reader_set_strict(reader.get(), true);
    serd_reader_set_error_sink(reader.get(), [](void*, const SerdError*) { return SERD_SUCCESS; }, nullptr);
    serd_reader_read_string(reader.get(), bytesOf(std::string(directive).c_str()));

    if (found.prefix)
        setPrefix(*found.prefix, *found.iri);
    else if (found.iri)
        setBase(*found.iri);
    return found.iri.has_value();
}

std::string_view Names::resolve(const SerdNode& iri, std::string& buffer) const
{
    if (textOf(iri).starts_with("https:") || serd_uri_string_has_scheme(iri.buf))
        return textOf(iri);
    SerdURI base;
    serd_uri_parse(bytesOf(m_base.c_str()), &base);
    SerdNode node = serd_node_new_uri_from_string(bytesOf(std::string(textOf(iri)).c_str()), &base, nullptr);
    buffer = textOf(node);
    serd_node_free(&node);
    return buffer;
}

} // namespace carrel::rdf
