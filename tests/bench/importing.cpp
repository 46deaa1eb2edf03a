// A whole import through the command line, beside Serd's parse of the same file on one thread.
#include "models/base/error.h"
#include "tests/bench/bench.h"

#include <serd/serd.h>
#include <zlib.h>

namespace carrel::bench {
namespace {

/// With a sink that does nothing. The time to inflate a compressed file is not counted.
double serdParse(const QString& path)
{
    struct Stream {
        std::unique_ptr<gzFile_s, decltype(&gzclose)> file;
        double reading = 0;
    } stream{{gzopen(QFile::encodeName(path).constData(), "rb"), gzclose}};
    if (!stream.file)
        throw Error("Cannot open " + path);
    gzbuffer(stream.file.get(), 1 << 17);
    const auto read = [](void* buffer, size_t, size_t count, void* handle) -> size_t {
        auto& from = *static_cast<Stream*>(handle);
        int size = 0;
        from.reading += secondsFor([&] { size = gzread(from.file.get(), buffer, unsigned(count)); });
        return std::max(size, 0);
    };
    const auto ignore = [](void*, SerdStatementFlags, const SerdNode*, const SerdNode*, const SerdNode*,
                           const SerdNode*, const SerdNode*, const SerdNode*) { return SERD_SUCCESS; };
    const bool lines = path.endsWith(".nt") || path.endsWith(".nt.gz");
    const std::unique_ptr<SerdReader, decltype(&serd_reader_free)> reader(
        serd_reader_new(lines ? SERD_NTRIPLES : SERD_TURTLE, nullptr, nullptr, nullptr, nullptr, ignore,
                        nullptr),
        serd_reader_free);
    SerdStatus status = SERD_SUCCESS;
    const double seconds = secondsFor([&] {
        status =
            serd_reader_read_source(reader.get(), read, [](void*) { return 0; }, &stream, nullptr, 1 << 16);
    });
    if (status > SERD_FAILURE)
        throw Error("Serd cannot parse " + path);
    return seconds - (gzdirect(stream.file.get()) ? 0 : stream.reading);
}

void measureImport(Bench& bench)
{
    QFile file(bench.file()); // read once, so that neither side waits for the disk
    if (file.open(QIODevice::ReadOnly))
        while (!file.read(1 << 22).isEmpty()) {
        }
    const double serd = serdParse(bench.file());
    const Run whole = bench.import();
    Bench::note("publications",
                QLocale().toString(bench.library()->snapshot().catalog.allVersions().count()));
    Bench::compare("carrel import", whole.seconds, "Serd's parse alone", serd);
    Bench::note("  its peak memory", QString("%1 MB").arg(qRound(whole.peakMegabytes)));
}

void measureCutting(Bench& bench)
{
    const Run cut = Bench::carrel(
        {"import", "--library", bench.scratch("field"), bench.file(), "--where", "topic:hpc-dl"});
    Bench::report("carrel import --where topic:hpc-dl", cut.seconds);
    Bench::note("  its peak memory", QString("%1 MB").arg(qRound(cut.peakMegabytes)));
}

} // namespace

CARREL_BENCH(10, "import", measureImport)
CARREL_BENCH(11, "cutting", measureCutting)

} // namespace carrel::bench
