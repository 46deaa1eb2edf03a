// Takes the records of one import, and writes those that its filter keeps to a new file for each input.
// `add` is for any thread.
#pragma once

#include "models/catalog/storage/record_pack.h"
#include "models/library/sources/sources.h"

namespace carrel {

class Intake {
public:
    Intake(const QString& folder, size_t inputs, const ImportFilter& filter);

    void add(size_t input, std::span<const Record> records);
    /// Completes the file of an input, and gives the source's `file` and `records`.
    Source finish(size_t input);
    /// Returns once the finished files are safe on the disk.
    void sync() const;

    size_t leftOut() const { return m_leftOut; }

private:
    struct Output {
        QString file;
        std::unique_ptr<RecordPackWriter> writer;
        bool finished = false;
    };

    QString m_folder;
    const ImportFilter& m_filter;
    std::vector<Output> m_outputs;
    std::atomic<size_t> m_leftOut = 0;
};

} // namespace carrel
