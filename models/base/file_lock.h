// A lock that the system frees when its holder dies, so that no file is ever left to block others. Any
// thread.
#pragma once

#include "models/base/progress.h"

#include <QFile>

namespace carrel {

class FileLock {
public:
    /// Waits for it, with `waiting` as the stage. In a folder that cannot be written nothing can change, so
    /// nothing is locked.
    explicit FileLock(const QString& path, const Progress& progress = {}, const QString& waiting = {});

private:
    QFile m_file;
};

} // namespace carrel
