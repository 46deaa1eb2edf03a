// The records of one source, unmerged, as a library stores them.
#pragma once

#include "models/catalog/storage/columns.h"
#include "models/record/record.h"

#include <mutex>

namespace carrel {

/// The first two sections of a pack. Any thread.
class RecordPack {
public:
    explicit RecordPack(std::shared_ptr<const Pack> pack);
    static RecordPack of(std::span<const Record> records);

    size_t size() const { return m_records.size(); }
    /// For `decodeRecord`.
    std::string_view bytes(size_t index) const { return m_records.text(index); }
    const Pack& pack() const { return *m_pack; }

private:
    std::shared_ptr<const Pack> m_pack;
    Lists<char, Column, uint64_t> m_records;
};

/// Takes records from any number of threads.
class RecordPackWriter {
public:
    explicit RecordPackWriter(ByteSink sink) : m_writer(std::move(sink)) {}

    void add(std::span<const Record> records);
    /// Gives the number of records.
    size_t finish();

private:
    std::mutex m_mutex;
    PackWriter m_writer;
    std::vector<uint64_t> m_starts{0};
};

/// Several packs, with their records numbered through. Any thread.
class RecordShelf {
public:
    void add(RecordPack pack);

    uint32_t size() const { return m_ends.empty() ? 0 : m_ends.back(); }
    std::span<const RecordPack> packs() const { return m_packs; }
    size_t packOf(uint32_t record) const;
    std::pair<uint32_t, uint32_t> recordsOf(size_t pack) const
    {
        return {pack == 0 ? 0 : m_ends.at(pack - 1), m_ends.at(pack)};
    }
    std::string_view bytes(uint32_t record) const;
    void release() const;

private:
    std::vector<RecordPack> m_packs;
    std::vector<uint32_t> m_ends;
};

} // namespace carrel
