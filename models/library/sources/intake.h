// Takes the records of one import, and writes those that its filter keeps. A large input gets a file of its
// own. The small ones share one, as a file each would cost far more than their records. `add` is for any
// thread.
#pragma once

#include "models/catalog/storage/record_pack.h"
#include "models/library/sources/sources.h"

namespace carrel {

class Intake {
public:
    Intake(const QString& folder, size_t inputs, const ImportFilter& filter);

    void add(size_t input, std::span<const Record> records);
    /// Those of a small input, once all have been added. None if they are in a file already.
    std::optional<RecordPack> waitingRecords(size_t input) const;
    /// Lets a small input count as having none.
    void discard(size_t input) { m_outputs[input] = {}; }
    /// Completes the files, and gives the `file` and the number of `records` of each input's source.
    std::vector<Source> finish();
    /// Returns once the files are safe on the disk.
    void sync() const;

    size_t leftOut() const { return m_leftOut; }

private:
    struct File {
        QString path;
        std::unique_ptr<RecordPackWriter> writer;
    };
    /// Records wait until there are enough of them for a file.
    struct Output {
        Lists<char, Vector, uint64_t> waiting;
        File file;
    };

    void write(size_t input, std::span<const Record> records);
    File newFile();

    QString m_folder;
    const ImportFilter& m_filter;
    std::mutex m_mutex;
    std::vector<Output> m_outputs;
    size_t m_bytesWaiting = 0;
    QStringList m_paths;
    std::atomic<size_t> m_leftOut = 0;
};

} // namespace carrel
