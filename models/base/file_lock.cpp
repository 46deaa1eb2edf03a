#include "models/base/file_lock.h"

#include <sys/file.h>
#include <thread>

namespace carrel {

FileLock::FileLock(const QString& path, const Progress& progress, const QString& waiting) : m_file(path)
{
    if (!m_file.open(QIODevice::Append))
        return;
    while (flock(m_file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        progress.check();
        if (!waiting.isEmpty())
            progress.begin(waiting);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

} // namespace carrel
