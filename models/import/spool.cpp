#include "models/import/spool.h"

#include "models/base/error.h"

#include <QDir>

#include <unistd.h>

namespace carrel::reading {

Spool::Spool(const QString& scratchFolder, size_t memoryBudget)
    : m_folder(scratchFolder.isEmpty() ? QDir::tempPath() : scratchFolder),
      m_memoryLeft(memoryBudget),
      m_file(m_folder + "/scratch-XXXXXX")
{
}

void Spool::fail() const
{
    throw Failure{Tr::tr("Cannot use a scratch file in %1: %2").arg(m_folder, qt_error_string(errno))};
}

/// On Linux the file has no name as long as none is asked for, so not even a crash leaves it behind.
size_t Spool::reserveInFile(size_t size)
{
    if (m_handle < 0) {
        if (!m_file.open())
            fail();
        m_handle = m_file.handle();
    }
    return std::exchange(m_fileSize, m_fileSize + size);
}

Spool::Piece Spool::put(std::string_view bytes)
{
    Piece piece{.size = bytes.size()};
    std::unique_lock lock(m_mutex);
    if (bytes.size() <= m_memoryLeft) {
        m_memoryLeft -= bytes.size();
        lock.unlock();
        piece.bytes = bytes;
        return piece;
    }
    piece.fileOffset = reserveInFile(bytes.size());
    lock.unlock();
    for (size_t written = 0; written < bytes.size();) {
        const ssize_t count = pwrite(m_handle, bytes.data() + written, bytes.size() - written,
                                     off_t(piece.fileOffset + written));
        if (count <= 0)
            fail();
        written += count;
    }
    return piece;
}

std::string_view Spool::get(const Piece& piece, std::string& buffer) const
{
    return get(piece, 0, piece.size, buffer);
}

std::string_view Spool::get(const Piece& piece, size_t offset, size_t size, std::string& buffer) const
{
    size = std::min(size, piece.size - offset);
    if (piece.bytes.size() == piece.size)
        return {piece.bytes.data() + offset, size};
    buffer.resize(size);
    if (pread(m_handle, buffer.data(), size, off_t(piece.fileOffset + offset)) != ssize_t(size))
        fail();
    return buffer;
}

} // namespace carrel::reading
