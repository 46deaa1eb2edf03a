// Finds the publication that a record describes, by the rule of models/record/identity/identity.h.
#include "models/base/text.h"
#include "models/catalog/segments/stack.h"
#include "models/record/encoding.h"

#include <charconv>

namespace carrel {
namespace {

std::vector<PublicationId> withProbes(const Catalog& catalog, std::span<const uint64_t> probes)
{
    std::vector<PublicationId> found;
    for (const uint64_t probe : probes)
        if (probe != 0)
            catalog.stack().forEachAlias(probe, [&](const Alias&, PublicationId id) { found.push_back(id); });
    sortAndDropRepeats(found);
    return found;
}

std::vector<Candidate> comparedWith(const Catalog& catalog, const Record& wanted,
                                    std::span<const PublicationId> ids)
{
    std::vector<Candidate> candidates;
    candidates.reserve(ids.size());
    for (const PublicationId id : ids)
        candidates.push_back(candidateOf(wanted, catalog.record(id), catalog.sourceRecords(id)));
    return candidates;
}

/// As it is shown, as it was before any amendment, and as each source has it.
std::vector<Record> allRecordsOf(const Catalog& catalog, PublicationId id)
{
    std::vector<Record> records = catalog.sourceRecords(id);
    for (const PublicationId one : {id, catalog.original(id).value_or(id)}) {
        const auto [segment, own] = catalog.stack().locate(one);
        records.push_back(segment.record(own));
        records.push_back(decodeRecord(segment.bytes(own)));
    }
    return records;
}

/// The digest in a "work:" alias leaves out the venue, by any of whose names the rest of it may go.
std::vector<PublicationId> withWorkAlias(const Catalog& catalog, std::string_view alias,
                                         std::string_view value)
{
    uint64_t digest = 0;
    std::from_chars(value.data(), value.data() + value.size(), digest, 16);
    const auto namesTheVenue = [&](const Record& one) {
        return alias.starts_with(workAlias(digest, venueAsWritten(one))) ||
               (!one.venueTitle.empty() && alias.starts_with(workAlias(digest, one.venueTitle))) ||
               (!one.bookTitle.empty() && alias.starts_with(workAlias(digest, one.bookTitle)));
    };
    std::vector<PublicationId> found = withProbes(catalog, std::array{digest});
    std::erase_if(found, [&](PublicationId id) {
        return std::ranges::none_of(allRecordsOf(catalog, id), namesTheVenue);
    });
    const auto isExact = [&](PublicationId id) { return aliasesOf(catalog.record(id)).back() == alias; };
    if (found.size() > 1 && std::ranges::any_of(found, isExact))
        std::erase_if(found, std::not_fn(isExact));
    return found;
}

} // namespace

std::vector<PublicationId> Catalog::find(std::string_view alias) const
{
    constexpr auto schemes =
        std::to_array<std::pair<std::string_view, Scheme>>({{"dblp", Scheme::Key},
                                                            {"doi", Scheme::Doi},
                                                            {"arxiv", Scheme::Arxiv},
                                                            {"cite", Scheme::CitationKey}});
    const std::string_view prefix = alias.substr(0, alias.find(':'));
    const std::string_view value = alias.substr(std::min(prefix.size() + 1, alias.size()));
    std::vector<PublicationId> found;
    if (prefix == "work")
        found = withWorkAlias(*this, alias, value);
    for (const auto& [name, scheme] : schemes)
        if (prefix == name)
            found = withProbes(*this, std::array{identifierHash(scheme, value)});
    std::ranges::sort(found, std::bind_front(&Stack::isListedBefore, &stack()));
    return found;
}

std::vector<Record> Catalog::sourceRecords(PublicationId id) const
{
    std::vector<Record> records;
    for (const SourceEntry entry : entriesOf(id))
        records.push_back(decodeRecord(bytesOf(entry)));
    return records;
}

std::vector<SourceEntry> Catalog::entriesOf(PublicationId id) const
{
    return stack().entriesOf(id);
}

std::string_view Catalog::bytesOf(SourceEntry entry) const
{
    return stack().bytesOf(entry);
}

std::vector<PublicationId> Catalog::candidatesFor(const Record& record) const
{
    return withProbes(*this, Probes::of(record).all());
}

std::vector<PublicationId> Catalog::withEntryLike(const Record& record) const
{
    return withProbes(*this, std::array{identifierHash(Scheme::CitationKey, record.citationKey),
                                        identifierHash(Scheme::Key, record.key), record.iri});
}

std::vector<PublicationId> Catalog::beyondDblp() const
{
    std::vector<PublicationId> ids;
    for (const auto& segment : stack().built())
        for (const PublicationId own : segment->beyondDblp.all())
            if (const PublicationId id = current(segment->idOf(own)); allVersions().contains(id))
                ids.push_back(id);
    return ids;
}

std::vector<std::string> Catalog::importedKeys(PublicationId id) const
{
    const std::optional<PublicationId> built = original(id);
    if (!built)
        return {};
    const auto [segment, own] = stack().locate(*built);
    if (segment.beyondDblp.withKey(PublicationId(own)).empty())
        return {};
    std::vector<std::string> keys;
    for (const SourceEntry entry : entriesOf(id))
        if (const std::string_view key = decodeCitationKey(bytesOf(entry)); !key.empty())
            keys.emplace_back(key);
    return keys;
}

std::optional<PublicationId> Catalog::firstWithKey(std::string_view citationKey) const
{
    const std::string wanted = asciiLower(citationKey);
    const auto firstEntryWithIt = [&](PublicationId id) {
        for (const SourceEntry entry : entriesOf(id))
            if (asciiLower(decodeCitationKey(bytesOf(entry))) == wanted)
                return entry;
        // A key that only a correction or a kept copy has comes after those of all sources.
        return SourceEntry{nobody};
    };
    const std::vector<PublicationId> claimants = find("cite:" + wanted);
    if (claimants.empty())
        return {};
    return std::ranges::min(claimants, {}, firstEntryWithIt);
}

std::optional<PublicationId> Catalog::resolve(const Record& wanted) const
{
    // Most records that are asked for came from here, and are found unchanged by their strongest identifier.
    const uint64_t strongest = wanted.key.empty() ? identifierHash(Scheme::Doi, wanted.doi)
                                                  : identifierHash(Scheme::Key, wanted.key);
    for (const PublicationId id : withProbes(*this, std::array{strongest}))
        if (title(id) == wanted.title && record(id) == wanted)
            return id;

    const std::vector<PublicationId> ids = candidatesFor(wanted);
    for (const PublicationId id : ids)
        if (title(id) == wanted.title && record(id) == wanted)
            return id;
    const std::optional<size_t> same = sameAmong(comparedWith(*this, wanted, ids));
    return same ? std::optional(ids[*same]) : std::nullopt;
}

std::vector<PublicationId> Catalog::versionsFor(const Record& wanted) const
{
    const std::vector<PublicationId> ids = candidatesFor(wanted);
    const std::vector<Candidate> candidates = comparedWith(*this, wanted, ids);
    if (wanted.kind == Kind::Preprint) {
        const std::optional<size_t> paper = publishedAmong(wanted, candidates);
        return paper ? std::vector{ids[*paper]} : std::vector<PublicationId>();
    }
    std::vector<PublicationId> preprints;
    for (size_t place = 0; place < ids.size(); ++place)
        if (candidates[place].comparison.verdict == Verdict::Versions && works().contains(ids[place]))
            preprints.push_back(ids[place]);
    return preprints;
}

std::string Catalog::identifierOf(PublicationId id) const
{
    return identifierOf(record(id));
}

std::string Catalog::identifierOf(const Record& shown) const
{
    if (!shown.key.empty() && shown.authority == Authority::Dblp)
        return "dblp:" + shown.key;
    for (const std::string& alias : identifierAliasesOf(shown))
        if (find(alias).size() == 1)
            return alias;
    const std::vector<std::string> aliases = aliasesOf(shown);
    return find(aliases.back()).size() == 1 ? aliases.back() : aliases.front();
}

} // namespace carrel
