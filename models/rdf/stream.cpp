#include "models/rdf/stream.h"

#include "models/base/error.h"
#include "models/rdf/handles.h"

#include <QStringDecoder>

#include <archive.h>
#include <zlib.h>

namespace carrel::rdf {
namespace {

using namespace std::string_view_literals;

constexpr size_t pieceSize = 1 << 16;

class DeviceStream : public Stream {
public:
    DeviceStream(std::unique_ptr<QIODevice> device, Progress progress)
        : m_device(std::move(device)), m_progress(std::move(progress))
    {
    }

    size_t total() const { return m_total; }

private:
    size_t produce(char* out, size_t size) override
    {
        const qint64 count = m_device->read(out, qint64(size));
        if (count < 0)
            throw Error(m_device->errorString());
        m_total += count;
        m_progress.advance(count);
        return count;
    }

    std::unique_ptr<QIODevice> m_device;
    Progress m_progress;
    size_t m_total = 0;
};

/// Refuses a file that unpacks to far more than any bibliography does.
class PackedStream : public Stream {
public:
    PackedStream(std::unique_ptr<Stream> packed, const DeviceStream& file)
        : m_packed(std::move(packed)), m_file(file)
    {
    }

protected:
    std::string& nextPiece()
    {
        m_piece.clear();
        m_packed->read(m_piece, pieceSize);
        return m_piece;
    }

    static Error damaged(const char* detail)
    {
        return Error(Tr::tr("The compressed file is damaged: %1.").arg(QString::fromUtf8(detail)));
    }

private:
    virtual size_t unpack(char* out, size_t size) = 0;

    size_t produce(char* out, size_t size) final
    {
        constexpr size_t allowance = 64 << 20;
        constexpr size_t highestRatio = 250;
        const size_t count = unpack(out, size);
        m_total += count;
        if (m_total > allowance + highestRatio * m_file.total())
            throw Error(Tr::tr("It unpacks to more than %L1 times its size.").arg(highestRatio));
        return count;
    }

    std::unique_ptr<Stream> m_packed;
    const DeviceStream& m_file;
    std::string m_piece;
    size_t m_total = 0;
};

// libarchive would accept a wrong checksum here.
class GzipStream : public PackedStream {
public:
    GzipStream(std::unique_ptr<Stream> packed, const DeviceStream& file)
        : PackedStream(std::move(packed), file)
    {
        constexpr int gzipOnly = 16;
        if (inflateInit2(&m_state, MAX_WBITS + gzipOnly) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipStream() override { inflateEnd(&m_state); }

private:
    size_t unpack(char* out, size_t size) override
    {
        m_state.next_out = reinterpret_cast<Bytef*>(out);
        m_state.avail_out = uInt(size);
        while (m_state.avail_out > 0 && refill()) {
            if (!m_inMember && *m_state.next_in == 0) { // padding, as tapes and some servers add
                ++m_state.next_in;
                --m_state.avail_in;
                continue;
            }
            const int status = inflate(&m_state, Z_NO_FLUSH);
            m_inMember = status != Z_STREAM_END;
            if (!m_inMember)
                inflateReset(&m_state);
            else if (status != Z_OK)
                throw damaged(m_state.msg ? m_state.msg : zError(status));
        }
        return size - m_state.avail_out;
    }

    bool refill()
    {
        if (m_state.avail_in == 0) {
            std::string& piece = nextPiece();
            m_state.next_in = reinterpret_cast<Bytef*>(piece.data());
            m_state.avail_in = uInt(piece.size());
        }
        if (m_state.avail_in == 0 && m_inMember)
            throw Error(Tr::tr("The compressed file is damaged: it is cut short."));
        return m_state.avail_in > 0;
    }

    z_stream m_state{};
    bool m_inMember = false;
};

class ArchiveStream : public PackedStream {
public:
    ArchiveStream(std::unique_ptr<Stream> packed, const DeviceStream& file, int filter)
        : PackedStream(std::move(packed), file)
    {
        archive_read_support_filter_by_code(m_archive.get(), filter);
        archive_read_support_format_empty(m_archive.get());
        archive_read_support_format_raw(m_archive.get());
        check(archive_read_open(m_archive.get(), this, nullptr, supply, nullptr));
        archive_entry* entry = nullptr;
        m_empty = check(archive_read_next_header(m_archive.get(), &entry)) == ARCHIVE_EOF;
    }

private:
    size_t unpack(char* out, size_t size) override
    {
        return m_empty ? 0 : check(archive_read_data(m_archive.get(), out, size));
    }

    static la_ssize_t supply(archive*, void* handle, const void** bytes)
    {
        auto& self = *static_cast<ArchiveStream*>(handle);
        try {
            const std::string& piece = self.nextPiece();
            *bytes = piece.data();
            return la_ssize_t(piece.size());
        } catch (...) {
            self.m_thrown = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    size_t check(la_ssize_t result) const
    {
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        if (result < 0)
            throw damaged(archive_error_string(m_archive.get()));
        return result;
    }

    Handle<archive, archive_read_free> m_archive{archive_read_new()};
    std::exception_ptr m_thrown;
    bool m_empty = false;
};

class WideStream : public Stream {
public:
    WideStream(std::unique_ptr<Stream> wide, QStringConverter::Encoding encoding)
        : m_wide(std::move(wide)), m_decoder(encoding)
    {
    }

    bool transcoded() const override { return true; }

private:
    size_t produce(char* out, size_t size) override
    {
        for (std::string piece; m_ready.isEmpty() && m_wide->read(piece, pieceSize) > 0; piece.clear())
            m_ready = m_encoder(QString(m_decoder(piece)));
        size = std::min<size_t>(size, m_ready.size());
        std::copy_n(m_ready.constData(), size, out);
        m_ready.remove(0, qsizetype(size));
        return size;
    }

    std::unique_ptr<Stream> m_wide;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_ready;
};

std::unique_ptr<Stream> unpacked(std::unique_ptr<Stream> stream, const DeviceStream& file)
{
    constexpr std::pair<std::string_view, int> filters[]{{"BZh", ARCHIVE_FILTER_BZIP2},
                                                         {"\xfd\x37zXZ", ARCHIVE_FILTER_XZ},
                                                         {"\x28\xb5\x2f\xfd", ARCHIVE_FILTER_ZSTD},
                                                         {"\x50\x2a\x4d\x18", ARCHIVE_FILTER_ZSTD}};
    // Enough for most small files, which are then read in one step.
    const std::string_view head = stream->peek(4096);
    if (head.starts_with("\x1f\x8b"))
        return std::make_unique<GzipStream>(std::move(stream), file);
    for (const auto& [magic, filter] : filters)
        if (head.starts_with(magic))
            return std::make_unique<ArchiveStream>(std::move(stream), file, filter);
    return stream;
}

} // namespace

size_t Stream::append(std::string& out, size_t size)
{
    const size_t start = out.size();
    while (!m_ended && out.size() < start + size) {
        // Room is cleared before it is filled, so it grows in step with what the stream has given.
        constexpr size_t firstStep = 4096;
        const size_t filled = out.size();
        out.resize(std::min(start + size, filled + std::clamp(m_produced, firstStep, pieceSize)));
        const size_t count = produce(out.data() + filled, out.size() - filled);
        out.resize(filled + count);
        m_produced += count;
        m_ended = count == 0;
    }
    return out.size() - start;
}

size_t Stream::read(std::string& out, size_t size)
{
    const size_t ready = std::min(size, m_peeked.size() - m_consumed);
    out.append(m_peeked, m_consumed, ready);
    m_consumed += ready;
    return ready + append(out, size - ready);
}

std::string_view Stream::peek(size_t size)
{
    m_peeked.erase(0, std::exchange(m_consumed, 0));
    append(m_peeked, size - std::min(size, m_peeked.size()));
    return std::string_view(m_peeked).substr(0, size);
}

std::unique_ptr<Stream> openText(std::unique_ptr<QIODevice> device, const Progress& progress)
{
    auto raw = std::make_unique<DeviceStream>(std::move(device), progress);
    const DeviceStream& file = *raw;
    // Twice, because a server may compress a download that is compressed already.
    std::unique_ptr<Stream> stream = unpacked(unpacked(std::move(raw), file), file);

    const auto encoding = QStringConverter::encodingForData(stream->peek(4));
    if (encoding && encoding != QStringConverter::Utf8)
        return std::make_unique<WideStream>(std::move(stream), *encoding);
    if (encoding) {
        std::string byteOrderMark;
        stream->read(byteOrderMark, "\xef\xbb\xbf"sv.size());
    }
    return stream;
}

} // namespace carrel::rdf
