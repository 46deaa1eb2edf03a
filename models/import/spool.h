// Holds the bytes that an import needs again later. The first stay in memory, and the rest go to a scratch
// file, which bounds the memory of an import of any size. Any number of threads at once.
#pragma once

#include <QTemporaryFile>

#include <atomic>
#include <mutex>
#include <string>

namespace carrel::reading {

class Spool {
public:
    /// What was put in at one time.
    struct Piece {
        size_t size = 0;
        std::string bytes; ///< empty if they are in the file
        size_t fileOffset = 0;
    };

    /// The scratch file cannot be used. It is no Error, because it is no fault of the input being read.
    struct Failure {
        QString message;
    };

    Spool(const QString& scratchFolder, size_t memoryBudget);

    Piece put(std::string_view bytes);

    // These two give a view of the piece's own memory or of `buffer`.
    std::string_view get(const Piece& piece, std::string& buffer) const;
    /// At most `size` bytes from `offset` on.
    std::string_view get(const Piece& piece, size_t offset, size_t size, std::string& buffer) const;

private:
    size_t reserveInFile(size_t size);
    [[noreturn]] void fail() const;

    QString m_folder;
    size_t m_memoryLeft;
    std::mutex m_mutex;
    QTemporaryFile m_file;
    std::atomic<int> m_handle = -1;
    size_t m_fileSize = 0;
};

} // namespace carrel::reading
