#include "models/catalog/digest.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"

namespace carrel {

uint64_t aliasHash(Alias::Scheme scheme, std::string_view identifier)
{
    if (identifier.empty())
        return 0;
    return scheme == Alias::Doi || scheme == Alias::CitationKey ? hashOf(asciiLower(identifier), scheme)
                                                                : hashOf(identifier, scheme);
}

VenueMention VenueMention::from(std::string_view interned)
{
    return {takeText(interned),
            takeText(interned),
            takeText(interned),
            takeText(interned),
            int16_t(uint8_t(interned[0]) << 8 | uint8_t(interned[1])),
            Kind(interned[2])};
}

static Identity identityOf(const Record& record, std::string_view foldedTitle)
{
    const auto small = [](std::string_view text) { return uint16_t(text.empty() ? 0 : hashOf(text) | 1); };
    Identity identity{aliasHash(Alias::Key, record.key), aliasHash(Alias::Doi, record.doi),
                      aliasHash(Alias::Arxiv, record.arxiv), workDigest(record, foldedTitle)};
    std::ranges::transform(particularsOf(record), identity.particulars.begin(), small);
    identity.title = small(foldedTitle);
    for (const Signature& author : record.authors) {
        const std::string_view name = withoutHomonymNumber(author.name);
        identity.surname = std::max(identity.surname, small(name.substr(name.rfind(' ') + 1)));
    }
    return identity;
}

void Digests::catchUp(const RecordShelf& shelf, const Progress& progress)
{
    const auto begin = uint32_t(size());
    if (m_rows.empty()) // with room for some merged records, so that these are not moved for them
        m_rows.reserve(shelf.size() + shelf.size() / 2);
    m_rows.resize(shelf.size());
    m_parts.resize((shelf.size() + grain - 1) / grain);
    std::vector<std::optional<Ports>> ports(workerCount());
    parallelFor(
        begin == shelf.size() ? 0 : m_parts.size() - begin / grain, [&](size_t index, unsigned worker) {
            if (!ports[worker])
                ports[worker] = {Interner::Port(words), Interner::Port(signatures), Interner::Port(venues)};
            const auto part = uint32_t(begin / grain + index);
            digest(shelf, std::max(begin, part * grain), std::min(shelf.size(), (part + 1) * grain),
                   m_parts[part], *ports[worker]);
            if (part % 32 == 31)
                shelf.release();
            progress.advance(grain);
        });
    shelf.release();
}

void Digests::digest(const RecordShelf& shelf, uint32_t begin, uint32_t end, Part& part, Ports& ports)
{
    Part local = std::move(part); // away from the cache lines of other threads' parts
    Record record;
    std::string text;
    for (uint32_t index = begin; index < end; ++index) {
        decodeRecord(shelf.bytes(index), record);
        Row& row = m_rows[index];
        foldInto(record.title, text);
        row.identity = identityOf(record, text);
        addWords(text, ports.words, local.titles);
        local.titles.close();

        for (const Signature& author : record.authors) {
            text.clear();
            joinTexts(text, {author.name, author.personId, author.orcid});
            local.authors.values.push_back(ports.signatures(text));
        }
        local.authors.close();

        text.clear();
        const bool named = !record.venue.empty() || !record.venueTitle.empty();
        joinTexts(text, {record.venueKey, record.venue, record.venueTitle,
                         named ? std::string_view() : record.bookTitle});
        text += {char(record.year >> 8), char(record.year), char(record.kind)};
        row.venue = ports.venues(text);
        row.citationKey = aliasHash(Alias::CitationKey, record.citationKey);
        row.year = record.year;
        row.kind = record.kind;
        row.hasAbstract = !record.abstract.empty() || !record.keywords.empty();
    }
    local.titles.values.shrink_to_fit();
    local.authors.values.shrink_to_fit();
    part = std::move(local);
}

} // namespace carrel
