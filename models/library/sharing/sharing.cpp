#include "models/library/sharing/sharing.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/library/edits/citing.h"
#include "models/library/sharing/reading_lists.h"
#include "models/library/sharing/turtle.h"
#include "models/library/sharing/vocabulary.h"
#include "models/rdf/stream.h"

#include <QFileInfo>

namespace carrel {
namespace {

constexpr size_t largestCollectionFile = 250'000'000;

std::string withinLimit(std::string turtle)
{
    if (turtle.size() >= largestCollectionFile)
        throw Error(Tr::tr("A shared collection must be smaller than %L1 bytes.").arg(largestCollectionFile));
    return turtle;
}

QString formatOf(const CollectionExport& request)
{
    if (!request.format.isEmpty())
        return request.format;
    const QString ending = QFileInfo(request.path).suffix().toLower();
    if (ending == "ttl" || request.path == "-")
        return "turtle";
    if (ending == "md" || ending == "markdown")
        return "markdown";
    if (ending == "csv")
        return "csv";
    if (const auto format = CitationFormat::ofFile(request.path))
        return format->name();
    throw UsageError(
        Tr::tr("End the file’s name in .ttl, .md, .csv, .bib, .ris or .json, or name a format."));
}

void writeTo(const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (path != "-")
        return writeFile(path, write);
    QFile output;
    output.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    write(output);
}

std::string startOf(const QString& path, size_t size, const Progress& progress)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Error(file->errorString());
    std::string text;
    const auto stream = rdf::openText(std::move(file), progress);
    while (text.size() < size && stream->read(text, std::min(size, size_t(1) << 20)) > 0)
        progress.check();
    return text;
}

Bundle readBundle(const QString& path, const Progress& progress)
{
    try {
        return bundleFromTurtle(withinLimit(startOf(path, largestCollectionFile, progress)));
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot import %1: %2").arg(path, error.message()));
    }
}

} // namespace

QString exportCollection(Library& library, const CollectionExport& request, const Progress& progress)
{
    const QString format = formatOf(request);
    const bool isCitations = format != "turtle" && format != "markdown" && format != "csv";
    const CitationFormat citations = isCitations ? CitationFormat::named(format) : CitationFormat();
    const Snapshot before = library.snapshot(progress);
    const ListId collection = before.user.collection(request.collection).id;
    // Keys are given out first, so that co-authors cite alike and a later citation changes no file.
    const Cited cited = cite(&library, before, before.user.members(collection), citations, progress);
    writeTo(request.path, [&](QIODevice& device) {
        if (isCitations) {
            writeCitations(cited, citations, flavourOf(request.path), device, progress);
            return;
        }
        const UserData user = library.snapshot(progress).user;
        if (format == "turtle")
            writeAll(device, withinLimit(turtleOf(gather(user, user.collection(request.collection).id,
                                                         request.notes, progress))));
        else
            writeAll(device, format == "csv" ? csvOf(user, request) : readingListOf(user, request));
    });

    Selection excluded;
    if (format == "turtle" || (request.excluded && !isCitations))
        for (const Collection& part : before.user.subtree(collection))
            excluded |= before.user.excluded(part.id);
    return Tr::tr("Exported %Ln paper(s)", nullptr, int(cited.publications.size())) +
           andExcluded(excluded.countShared(before.catalog.works()));
}

MergeReport importCollection(Library& library, const QString& path, const Progress& progress,
                             Corrections corrections)
{
    const Bundle bundle = readBundle(path, progress);
    MergeReport report;
    const auto mergeBundle = [&](Editor& editor) { report = merge(editor, bundle, corrections); };
    library.edit(library.snapshot(progress), mergeBundle, progress);
    return report;
}

bool isCollectionFile(const QString& path)
{
    constexpr size_t roomForPrefixes = 4096;
    try {
        return QFileInfo(path).isFile() &&
               startOf(path, roomForPrefixes, {}).find(sharing::collectionSpace) != std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

} // namespace carrel
