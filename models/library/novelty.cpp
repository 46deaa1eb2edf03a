#include "models/library/novelty.h"

#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/library/sources/succession.h"
#include "models/library/work/editor.h"
#include "models/record/encoding.h"

#include <QtEndian>

namespace carrel {
namespace {

using Fingerprints = std::vector<quint64_be>;

/// A dblp key outlasts any import. Any other record is known by its bytes, which `followSeenHits` keeps up
/// with.
void addRecordPrints(const Catalog& catalog, PublicationId id, Fingerprints& prints)
{
    for (const SourceEntry entry : catalog.entriesOf(id)) {
        const std::string_view bytes = catalog.bytesOf(entry);
        const std::string_view key = decodeKey(bytes);
        prints.emplace_back(hashOf(key.empty() ? bytes : key));
    }
}

void addItemPrints(const UserData& user, PublicationId id, Fingerprints& prints)
{
    for (const ItemId item : user.itemsOf(id))
        prints.emplace_back(user.ledger().item(item).birthmark);
}

/// What the first release remembered of a hit.
quint64_be titlePrintOf(const Catalog& catalog, PublicationId id)
{
    return quint64_be(
        hashOf(fold(catalog.title(id)), catalog.authors(id).size() << 16 | uint16_t(catalog.year(id))));
}

std::span<const quint64_be> printsIn(const QByteArray& bytes)
{
    return {reinterpret_cast<const quint64_be*>(bytes.constData()), bytes.size() / sizeof(quint64)};
}

QByteArray bytesOf(Fingerprints prints)
{
    std::sort(prints.begin(), prints.end());
    prints.erase(std::unique(prints.begin(), prints.end()), prints.end());
    return {reinterpret_cast<const char*>(prints.data()), qsizetype(prints.size() * sizeof(quint64))};
}

bool holdsAny(const QByteArray& seen, std::span<const quint64_be> prints)
{
    const std::span<const quint64_be> known = printsIn(seen);
    return std::ranges::any_of(
        prints, [&](quint64_be print) { return std::binary_search(known.begin(), known.end(), print); });
}

bool hasSeen(const SavedSearch& search, const UserData& user, PublicationId id)
{
    thread_local Fingerprints prints;
    prints.clear();
    addRecordPrints(user.catalog(), id, prints);
    addItemPrints(user, id, prints);
    if (holdsAny(search.seen, prints))
        return true;
    if (search.seenTitles.isEmpty())
        return false;
    prints = {titlePrintOf(user.catalog(), id)};
    if (const auto built = user.catalog().original(id))
        prints.push_back(titlePrintOf(user.ledger().built(), *built));
    return holdsAny(search.seenTitles, prints);
}

} // namespace

QByteArray fingerprintsOf(const UserData& user, const Selection& hits)
{
    Fingerprints prints;
    hits.forEach([&](PublicationId id) {
        addRecordPrints(user.catalog(), id, prints);
        addItemPrints(user, id, prints);
    });
    return bytesOf(std::move(prints));
}

Selection unseen(const UserData& user, const Selection& hits, const SavedSearch& search)
{
    const Catalog& catalog = user.catalog();
    Selection fresh(catalog.publicationCount());
    hits.forEach([&](PublicationId id) {
        const auto standsIn = [&](PublicationId version) {
            return catalog.year(version) == catalog.year(id) && hasSeen(search, user, version);
        };
        if (!hasSeen(search, user, id) && std::ranges::none_of(catalog.otherVersions(id), standsIn))
            fresh.insert(id);
    });
    return fresh;
}

void followSeenHits(Editor& editor, const Succession& succession)
{
    const UserData& user = editor.latest();
    for (const SavedSearch& search : user.searches()) {
        Fingerprints added;
        succession.touched().forEach([&](PublicationId built) {
            const PublicationId id = user.catalog().current(built);
            if (!hasSeen(search, user, id))
                return;
            editor.progress().check();
            if (const auto successor = succession.successorOf(built))
                addRecordPrints(succession.after(), *successor, added);
            addItemPrints(user, id, added);
        });
        if (added.empty())
            continue;
        std::ranges::copy(printsIn(search.seen), std::back_inserter(added));
        editor.set({search.id, Property::SearchSeen}, filled(bytesOf(std::move(added))));
    }
}

} // namespace carrel
