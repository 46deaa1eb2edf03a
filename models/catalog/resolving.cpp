// Finds the publication that a record describes, by the rule of models/record/identity/identity.h.
#include "models/base/text.h"
#include "models/catalog/layers.h"
#include "models/record/encoding.h"

#include <ranges>

namespace carrel {

std::vector<Record> Catalog::sourceRecords(PublicationId id) const
{
    std::vector<Record> records;
    for (const uint32_t record : sourceRecordNumbers(id))
        records.push_back(decodeRecord(base().shelf().bytes(record)));
    return records;
}

std::vector<uint32_t> Catalog::sourceRecordNumbers(PublicationId id) const
{
    const std::optional<PublicationId> built = original(id);
    if (!built)
        return {};
    const auto all = base().records[indexOf(*built)];
    std::vector<uint32_t> numbers(all.begin(), all.end());
    const uint32_t firstMerged = base().shelf().recordsOf(base().shelf().packs().size() - 1).first;
    std::erase_if(numbers, [&](uint32_t record) { return record >= firstMerged; });
    std::ranges::sort(numbers);
    return numbers;
}

std::vector<PublicationId> Catalog::withProbes(std::span<const uint64_t> probes) const
{
    std::vector<PublicationId> found;
    for (const uint64_t probe : probes) {
        if (probe == 0)
            continue;
        for (const Alias& alias : base().aliasesWith(probe))
            found.push_back(current(PublicationId(alias.target)));
        for (const Alias& alias : m_layers->overlay->segment->aliasesWith(probe))
            found.push_back(PublicationId(m_layers->baseSize + alias.target));
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<PublicationId> Catalog::candidatesFor(const Record& record) const
{
    return withProbes(Probes::of(record).all());
}

std::vector<PublicationId> Catalog::withEntryLike(const Record& record) const
{
    return withProbes(std::array{identifierHash(Scheme::CitationKey, record.citationKey),
                                 identifierHash(Scheme::Key, record.key), record.iri});
}

std::vector<PublicationId> Catalog::beyondDblp() const
{
    std::vector<PublicationId> ids;
    for (const PublicationId id : base().beyondDblp.all())
        ids.push_back(current(id));
    return ids;
}

std::vector<std::string> Catalog::importedKeys(PublicationId id) const
{
    const auto built = original(id);
    const auto places = std::views::iota(size_t(0), base().beyondDblp.size());
    if (!built ||
        !std::ranges::binary_search(places, *built, {}, [&](size_t at) { return base().beyondDblp[at]; }))
        return {};
    std::vector<std::string> keys;
    for (const uint32_t record : sourceRecordNumbers(id))
        if (const std::string_view key = decodeCitationKey(base().shelf().bytes(record)); !key.empty())
            keys.emplace_back(key);
    return keys;
}

std::optional<PublicationId> Catalog::firstWithKey(std::string_view citationKey) const
{
    const std::string wanted = asciiLower(citationKey);
    std::optional<std::pair<uint32_t, PublicationId>> first;
    for (const PublicationId id : find("cite:" + wanted)) {
        // A key that only a correction or a kept copy has comes after those of all sources.
        std::pair place(UINT32_MAX, id);
        for (const uint32_t record : sourceRecordNumbers(id))
            if (asciiLower(decodeCitationKey(base().shelf().bytes(record))) == wanted)
                place.first = std::min(place.first, record);
        first = std::min(first.value_or(place), place);
    }
    return first ? std::optional(first->second) : std::nullopt;
}

std::vector<Candidate> Catalog::comparedWith(const Record& wanted, std::span<const PublicationId> ids) const
{
    std::vector<Candidate> candidates;
    candidates.reserve(ids.size());
    for (const PublicationId id : ids)
        candidates.push_back(candidateOf(wanted, record(id), sourceRecords(id)));
    return candidates;
}

std::optional<PublicationId> Catalog::resolve(const Record& wanted) const
{
    // Most records that are asked for came from here, and are found unchanged by their strongest identifier.
    const uint64_t strongest = wanted.key.empty() ? identifierHash(Scheme::Doi, wanted.doi)
                                                  : identifierHash(Scheme::Key, wanted.key);
    for (const PublicationId id : withProbes(std::array{strongest}))
        if (title(id) == wanted.title && record(id) == wanted)
            return id;

    const std::vector<PublicationId> ids = candidatesFor(wanted);
    for (const PublicationId id : ids)
        if (title(id) == wanted.title && record(id) == wanted)
            return id;
    const std::optional<size_t> same = sameAmong(comparedWith(wanted, ids));
    return same ? std::optional(ids[*same]) : std::nullopt;
}

std::vector<PublicationId> Catalog::versionsFor(const Record& wanted) const
{
    const std::vector<PublicationId> ids = candidatesFor(wanted);
    const std::vector<Candidate> candidates = comparedWith(wanted, ids);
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
    const Record shown = record(id);
    if (!shown.key.empty() && shown.authority == Authority::Dblp)
        return "dblp:" + shown.key;
    const std::vector<std::string> aliases = aliasesOf(shown);
    const auto own =
        std::ranges::find_if(aliases, [&](const std::string& alias) { return find(alias).size() == 1; });
    return own == aliases.end() ? aliases.front() : *own;
}

} // namespace carrel
