#include "models/library/sources/succession.h"

#include "models/catalog/segments/segment.h"
#include "models/record/encoding.h"

namespace carrel {
namespace {

/// For each of `sources`, whether `others` lack it.
std::vector<bool> missingFrom(const std::vector<Source>& sources, const std::vector<Source>& others)
{
    std::vector<bool> missing;
    missing.reserve(sources.size());
    for (const Source& source : sources)
        missing.push_back(std::ranges::count(others, source.file, &Source::file) == 0);
    return missing;
}

/// The publication that has this very record from a source.
std::optional<PublicationId> holderOf(const Record& record, const Catalog& catalog)
{
    for (const PublicationId id : catalog.candidatesFor(record))
        if (std::ranges::count(catalog.sourceRecords(id), record) > 0)
            return id;
    return {};
}

void addOnce(std::vector<PublicationId>& ids, std::optional<PublicationId> id)
{
    if (id && std::ranges::count(ids, *id) == 0)
        ids.push_back(*id);
}

} // namespace

Succession::Succession(const SourceChange& change)
    : m_change(change),
      m_goes(missingFrom(change.before.sources, change.after.sources)),
      m_arrives(missingFrom(change.after.sources, change.before.sources)),
      m_touched(publicationsFrom(before(), [&](size_t source) -> bool { return m_goes[source]; }))
{
}

Selection Succession::lasting() const
{
    return publicationsFrom(after(), [&](size_t source) { return !m_arrives[source]; });
}

std::optional<PublicationId> Succession::successorOf(PublicationId id) const
{
    if (const auto same = after().resolve(before().record(id)))
        return same;
    if (const std::vector<PublicationId> heirs = heirsOf(id); !heirs.empty())
        return heirs.front();
    const std::vector<PublicationId> corrected = continuationsOf(id);
    return corrected.empty() ? std::nullopt : std::optional(corrected.front());
}

std::vector<PublicationId> Succession::heirsOf(PublicationId id) const
{
    std::vector<Record> records = before().sourceRecords(id);
    std::ranges::stable_sort(records, std::greater(), &Record::authority);
    std::vector<PublicationId> heirs;
    for (const Record& record : records)
        addOnce(heirs, holderOf(record, after()));
    return heirs;
}

std::vector<PublicationId> Succession::continuationsOf(PublicationId id) const
{
    const RecordShelf& shelf = before().base().shelf();
    std::vector<PublicationId> found;
    for (const uint32_t number : before().sourceRecordNumbers(id))
        if (const size_t source = shelf.packOf(number); m_goes[source])
            addOnce(found,
                    continuationOf(decodeRecord(shelf.bytes(number)), m_change.before.sources[source]));
    return found;
}

std::optional<PublicationId> Succession::continuationOf(const Record& entry, const Source& source) const
{
    const RecordShelf& shelf = after().base().shelf();
    std::vector<PublicationId> found;
    for (const PublicationId id : after().withEntryLike(entry)) {
        for (const uint32_t number : after().sourceRecordNumbers(id)) {
            const size_t newer = shelf.packOf(number);
            if (!m_arrives[newer] || m_change.after.sources[newer].origin != source.origin)
                continue;
            const Record record = decodeRecord(shelf.bytes(number));
            if (record == entry)
                return {}; // it was not corrected
            if (continues(entry, record) && !wasBeside(record, source))
                addOnce(found, id);
        }
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

bool Succession::wasBeside(const Record& entry, const Source& source) const
{
    const RecordShelf& shelf = before().base().shelf();
    for (const PublicationId id : before().withEntryLike(entry))
        for (const uint32_t number : before().sourceRecordNumbers(id))
            if (m_change.before.sources[shelf.packOf(number)].file == source.file &&
                decodeRecord(shelf.bytes(number)) == entry)
                return true;
    return false;
}

} // namespace carrel
