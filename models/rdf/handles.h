// Ownership of Serd's objects, and its text as views. Each object belongs to one thread at a time.
#pragma once

#include <serd/serd.h>

#include <memory>
#include <string>
#include <string_view>

namespace carrel::rdf {

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};

/// Owns an object of a C library, and gives it to `release` in the end.
template <class Object, auto release>
using Handle = std::unique_ptr<Object, Releaser<release>>;

using ReaderHandle = Handle<SerdReader, serd_reader_free>;
using WriterHandle = Handle<SerdWriter, serd_writer_free>;
using EnvHandle = Handle<SerdEnv, serd_env_free>;

inline const uint8_t* bytesOf(const char* text)
{
    return reinterpret_cast<const uint8_t*>(text);
}

inline std::string_view textOf(const SerdNode& node)
{
    return {reinterpret_cast<const char*>(node.buf), node.n_bytes};
}

/// A node that borrows `text`.
inline SerdNode nodeOf(SerdType type, const std::string& text)
{
    return serd_node_from_string(type, bytesOf(text.c_str()));
}

} // namespace carrel::rdf
