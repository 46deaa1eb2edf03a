#include "models/catalog/storage/pack.h"

#include "models/base/hash.h"

#include <QFile>

#include <sys/mman.h>

// Sections start at multiples of 8. After them come a checksum for each block, the end of each section,
// and the footer. Numbers are little-endian.
static_assert(std::endian::native == std::endian::little);

namespace carrel {
namespace {

constexpr uint64_t packMagic = 0x31'4c'45'52'52'41'43'00; // "\0CARREL1"

struct Footer {
    uint64_t dataSize = 0;
    uint64_t sectionCount = 0;
    uint64_t tableChecksum = 0;
    uint64_t magic = packMagic;
};

uint64_t aligned(uint64_t size)
{
    return (size + 7) / 8 * 8;
}

template <class T>
std::string_view bytesOf(std::span<const T> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

} // namespace

DamagedCatalog::DamagedCatalog() : Error(Tr::tr("A file of the library is damaged.")) {}

std::shared_ptr<const Pack> Pack::map(const QString& path)
{
    // Not QFile::map, which needs the file to stay open: a library may have thousands of sources.
    QFile file(path);
    void* address = file.open(QIODevice::ReadOnly)
                        ? mmap(nullptr, file.size(), PROT_READ, MAP_SHARED, file.handle(), 0)
                        : MAP_FAILED;
    if (address == MAP_FAILED && file.size() == 0)
        throw DamagedCatalog();
    if (address == MAP_FAILED)
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, qt_error_string()));
    std::shared_ptr<Pack> pack(new Pack);
    pack->m_bytes = {static_cast<const char*>(address), size_t(file.size())};
    pack->readFooter();
    return pack;
}

std::shared_ptr<const Pack> Pack::of(std::string bytes)
{
    std::shared_ptr<Pack> pack(new Pack);
    pack->m_owned = std::move(bytes);
    pack->m_bytes = pack->m_owned;
    pack->readFooter();
    return pack;
}

Pack::~Pack()
{
    if (m_bytes.data() != m_owned.data())
        munmap(const_cast<char*>(m_bytes.data()), m_bytes.size());
}

void Pack::readFooter()
{
    if (m_bytes.size() < sizeof(Footer))
        fail();
    Footer footer;
    std::memcpy(&footer, m_bytes.data() + m_bytes.size() - sizeof(Footer), sizeof(Footer));
    const uint64_t blocks = (footer.dataSize + blockSize - 1) / blockSize;
    if (footer.magic != packMagic || footer.dataSize > m_bytes.size() ||
        footer.sectionCount > m_bytes.size() || footer.dataSize % 8 != 0 ||
        footer.dataSize + 8 * (blocks + footer.sectionCount) + sizeof(Footer) != m_bytes.size())
        fail();
    m_dataSize = footer.dataSize;
    m_checksums = {reinterpret_cast<const uint64_t*>(m_bytes.data() + m_dataSize), blocks};
    m_sectionEnds = {m_checksums.data() + blocks, footer.sectionCount};
    if (hashOf(bytesOf(m_sectionEnds), m_dataSize) != footer.tableChecksum)
        fail();
    m_checked = std::vector<std::atomic<bool>>(blocks);
}

std::string_view Pack::section(size_t index) const
{
    if (index >= m_sectionEnds.size())
        fail();
    const uint64_t begin = index == 0 ? 0 : aligned(m_sectionEnds[index - 1]);
    return m_bytes.substr(begin, m_sectionEnds[index] - begin);
}

void Pack::checkBlock(size_t block) const
{
    if (hashOf(m_bytes.substr(0, m_dataSize).substr(block * blockSize, blockSize), block) !=
        m_checksums[block])
        fail();
    m_checked[block].store(true, std::memory_order_relaxed);
}

void Pack::fail() const
{
    m_damaged = true;
    throw DamagedCatalog();
}

void Pack::release() const
{
    if (m_owned.empty())
        madvise(const_cast<char*>(m_bytes.data()), m_bytes.size(), MADV_DONTNEED);
}

void PackWriter::append(std::string_view bytes)
{
    m_size += bytes.size();
    if (!m_partBlock.empty()) {
        const std::string_view fill = bytes.substr(0, Pack::blockSize - m_partBlock.size());
        m_partBlock += fill;
        bytes.remove_prefix(fill.size());
        if (m_partBlock.size() < Pack::blockSize)
            return;
        writeBlocks(m_partBlock);
    }
    const size_t whole = bytes.size() / Pack::blockSize * Pack::blockSize;
    writeBlocks(bytes.substr(0, whole));
    m_partBlock = bytes.substr(whole);
}

void PackWriter::endSection()
{
    m_sectionEnds.push_back(m_size);
    append(std::string(aligned(m_size) - m_size, '\0'));
}

void PackWriter::finish()
{
    writeBlocks(m_partBlock);
    const Footer footer{m_size, m_sectionEnds.size(), hashOf(bytesOf<uint64_t>(m_sectionEnds), m_size)};
    m_sink(std::string(bytesOf<uint64_t>(m_checksums))
               .append(bytesOf<uint64_t>(m_sectionEnds))
               .append(bytesOf<Footer>({&footer, 1})));
}

void PackWriter::writeBlocks(std::string_view bytes)
{
    for (size_t at = 0; at < bytes.size(); at += Pack::blockSize)
        m_checksums.push_back(hashOf(bytes.substr(at, Pack::blockSize), m_checksums.size()));
    if (!bytes.empty())
        m_sink(bytes);
}

} // namespace carrel
