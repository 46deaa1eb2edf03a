#include "models/citing/citing.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/curation/keys.h"
#include "models/record/identifiers.h"

#include <QFileInfo>

namespace carrel {
namespace {

constexpr std::string_view htmlStart = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head><body>";
constexpr std::string_view htmlEnd = "</body></html>\n";

size_t writeCited(const Cited& cited, const CitationFormat& format, const CitationSink& sink,
                  const Progress& progress)
{
    const auto entryAt = [&](size_t index) {
        return Entry{cited.catalog.record(cited.publications[index]),
                     cited.keys.empty() ? "" : cited.keys[index]};
    };
    return writeEntries({cited.publications.size(), entryAt}, format, sink, progress);
}

/// Those of `publications` whose records pass `test`, in order.
std::vector<PublicationId> filtered(const Catalog& catalog, std::span<const PublicationId> publications,
                                    const std::function<bool(const Record&)>& test, const Progress& progress)
{
    std::vector<char> passed(publications.size());
    parallelRanges(publications.size(), 1024, [&](size_t begin, size_t end, unsigned) {
        for (size_t at = begin; at < end; ++at)
            passed[at] = test(catalog.record(publications[at]));
        progress.check();
    });
    std::vector<PublicationId> kept;
    for (size_t at = 0; at < passed.size(); ++at)
        if (passed[at])
            kept.push_back(publications[at]);
    return kept;
}

std::optional<PublicationId> publicationWithKey(const Snapshot& snapshot, const std::string& key)
{
    if (const auto stored = snapshot.user.findKey(key))
        return stored;
    for (const std::string& alias : {"cite:" + asciiLower(key), parseAlias(key)})
        if (const auto found = snapshot.catalog.find(alias); !alias.empty() && found.size() == 1)
            return found.front();
    return {};
}

/// For each key, the works with no key yet that the pattern would give it to.
using Guesses = TextMap<std::string, std::vector<PublicationId>>;

void guessOwners(Guesses& guesses, const Snapshot& snapshot, const KeyPattern& pattern,
                 const Progress& progress)
{
    const Catalog& catalog = snapshot.catalog;
    std::map<int, bool> possibleYears;
    std::vector<PublicationId> candidates;
    catalog.works().forEach([&](PublicationId id) {
        const auto [year, isNew] = possibleYears.try_emplace(catalog.year(id));
        if (isNew)
            year->second =
                !pattern.showsYear() || year->first == 0 ||
                std::ranges::any_of(guesses, [digits = std::to_string(year->first)](const auto& guess) {
                    return guess.first.find(digits) != std::string::npos;
                });
        if (year->second)
            candidates.push_back(id);
    });
    const auto isWanted = [&](const Record& record) { return guesses.contains(pattern.keyFor(record)); };
    for (const PublicationId id : filtered(catalog, candidates, isWanted, progress))
        if (snapshot.user.keysOf(id).empty())
            guesses[pattern.keyFor(catalog.record(id))].push_back(id);
}

} // namespace

Cited cite(Library* library, const Snapshot& snapshot, std::vector<PublicationId> publications,
           const CitationFormat& format, const Progress& progress, const KeyPattern& pattern)
{
    Cited cited{snapshot.catalog, std::move(publications)};
    if (format.showsKeys())
        cited.keys = citationKeys(
            library, snapshot, cited.publications,
            [&](const Record& record) { return pattern.keyFor(record); }, progress);
    return cited;
}

CitedByKeys citeByKeys(Library* library, const Snapshot& snapshot, const std::vector<std::string>& keys,
                       const KeyPattern& pattern, const Progress& progress)
{
    Guesses guesses;
    for (const std::string& key : keys)
        if (!publicationWithKey(snapshot, key))
            guesses[key];
    if (!guesses.empty())
        guessOwners(guesses, snapshot, pattern, progress);

    CitedByKeys result{{snapshot.catalog}};
    std::vector<PublicationId> guessed;
    for (const std::string& key : keys) {
        std::optional<PublicationId> id = publicationWithKey(snapshot, key);
        if (!id && guesses[key].size() == 1)
            id = guessed.emplace_back(guesses[key].front());
        if (id) {
            result.found.publications.push_back(snapshot.catalog.workOf(*id));
            result.found.keys.push_back(key);
        } else {
            result.missing.push_back(key);
        }
    }
    cite(library, snapshot, guessed, {}, progress, pattern);
    return result;
}

CitationText citationText(const Cited& cited, const CitationFormat& format, const Progress& progress)
{
    CitationText out;
    const auto append = [&](std::string_view text, std::string_view html) {
        out.text += text;
        out.html += html;
    };
    out.leftOut = writeCited(cited, format, append, progress);
    if (!out.html.empty())
        out.html.insert(0, htmlStart).append(htmlEnd);
    return out;
}

size_t writeCitations(const Cited& cited, const CitationFormat& format, Flavour flavour,
                      const std::function<void(std::string_view)>& write, const Progress& progress)
{
    const bool asHtml = flavour == Flavour::Html && format.isStyled();
    bool lineIsOpen = false;
    const auto sink = [&](std::string_view text, std::string_view html) {
        write(asHtml ? html : text);
        lineIsOpen = text.empty() ? lineIsOpen : !text.ends_with('\n');
    };
    write(asHtml ? htmlStart : "");
    const size_t leftOut = writeCited(cited, format, sink, progress);
    write(asHtml ? htmlEnd : lineIsOpen ? "\n" : "");
    return leftOut;
}

size_t writeCitations(const Cited& cited, const CitationFormat& format, Flavour flavour, QIODevice& device,
                      const Progress& progress)
{
    return writeCitations(
        cited, format, flavour, [&](std::string_view text) { writeAll(device, text); }, progress);
}

Flavour flavourOf(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    return ending == "html" || ending == "htm" ? Flavour::Html : Flavour::Plain;
}

size_t exportCitations(const Cited& cited, const CitationFormat& format, const QString& path,
                       const Progress& progress, Flavour flavour)
{
    size_t leftOut = 0;
    writeFile(path, [&](QIODevice& file) {
        leftOut = writeCitations(cited, format, std::max(flavour, flavourOf(path)), file, progress);
    });
    return leftOut;
}

std::vector<PublicationId> withUnsureOrder(const Catalog& catalog,
                                           std::span<const PublicationId> publications,
                                           const CitationFormat& format, const Progress& progress)
{
    if (!format.showsAuthors() && !format.showsKeys())
        return {};
    const auto isUnsure = [](const Record& record) {
        return record.authors.size() > 1 && record.order != AuthorOrder::Known;
    };
    return filtered(catalog, publications, isUnsure, progress);
}

QString orderRemark(const Cited& cited, const CitationFormat& format, const Progress& progress)
{
    const auto unsure = withUnsureOrder(cited.catalog, cited.publications, format, progress);
    return unsure.empty() ? QString()
                          : Tr::tr("The order of authors is not known for %Ln publication(s), such as “%1”.",
                                   nullptr, int(unsure.size()))
                                .arg(qt(withoutFinalStop(cited.catalog.title(unsure.front()))));
}

} // namespace carrel
