// The text of a file as a stream of bytes, however it is packed. One thread at a time.
#pragma once

#include "models/base/progress.h"

#include <QIODevice>

#include <string>

namespace carrel::rdf {

/// Reading throws Error, with a cause that does not name the file, or Cancelled.
class Stream {
public:
    virtual ~Stream() = default;

    /// Appends `size` bytes to `out`, or all that are left. Gives their number.
    size_t read(std::string& out, size_t size);
    /// The next `size` bytes, or all that are left, without consuming them.
    std::string_view peek(size_t size);
    /// Whether the text was UTF-16 or UTF-32 in the file.
    virtual bool transcoded() const { return false; }

private:
    /// Writes at least one byte, unless the stream has ended.
    virtual size_t produce(char* out, size_t size) = 0;
    size_t append(std::string& out, size_t size);

    std::string m_peeked;
    size_t m_consumed = 0;
    size_t m_produced = 0;
    bool m_ended = false;
};

/// Unpacks gzip, bzip2, xz and zstd, and turns text with a byte order mark into UTF-8 without one.
/// `progress` advances by the bytes that are read from the open `device`.
std::unique_ptr<Stream> openText(std::unique_ptr<QIODevice> device, const Progress& progress);

} // namespace carrel::rdf
