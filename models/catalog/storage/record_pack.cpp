#include "models/catalog/storage/record_pack.h"

#include "models/record/encoding.h"

namespace carrel {

RecordPack::RecordPack(std::shared_ptr<const Pack> pack)
    : m_pack(std::move(pack)), m_records{{*m_pack, 0}, {*m_pack, 1}}
{
}

RecordPack RecordPack::of(std::span<const Record> records)
{
    std::string bytes;
    RecordPackWriter writer([&](std::string_view more) { bytes += more; });
    writer.add(records);
    writer.finish();
    return RecordPack(Pack::of(std::move(bytes)));
}

void RecordPackWriter::add(std::span<const Record> records)
{
    std::string bytes;
    bytes.reserve(records.size() * 320);
    std::vector<size_t> ends;
    for (const Record& record : records) {
        encodeRecord(record, bytes);
        ends.push_back(bytes.size());
    }
    const std::scoped_lock lock(m_mutex);
    const uint64_t base = m_starts.back();
    for (const size_t end : ends)
        m_starts.push_back(base + end);
    m_writer.append(bytes);
}

size_t RecordPackWriter::finish()
{
    m_writer.endSection();
    m_writer.section(m_starts);
    m_writer.finish();
    return std::exchange(m_starts, {}).size() - 1;
}

void RecordShelf::add(RecordPack pack)
{
    constexpr size_t mostRecords = 200'000'000;
    if (size() + pack.size() > mostRecords)
        throw Error(Tr::tr("The library is too large."));
    m_ends.push_back(size() + uint32_t(pack.size()));
    m_packs.push_back(std::move(pack));
}

size_t RecordShelf::packOf(uint32_t record) const
{
    return std::ranges::upper_bound(m_ends, record) - m_ends.begin();
}

std::string_view RecordShelf::bytes(uint32_t record) const
{
    const size_t pack = packOf(record);
    return m_packs.at(pack).bytes(record - recordsOf(pack).first);
}

void RecordShelf::release() const
{
    for (const RecordPack& records : m_packs)
        records.pack().release();
}

} // namespace carrel
