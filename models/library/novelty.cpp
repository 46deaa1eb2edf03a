#include "models/library/novelty.h"

#include "models/base/hash.h"
#include "models/base/text.h"

#include <QtEndian>

namespace carrel {

static quint64_be fingerprintOf(const Catalog& catalog, PublicationId id)
{
    thread_local std::string title;
    foldInto(catalog.title(id), title);
    return quint64_be(hashOf(title, catalog.authors(id).size() << 16 | uint16_t(catalog.year(id))));
}

QByteArray fingerprintsOf(const Catalog& catalog, const Selection& hits)
{
    std::vector<quint64_be> all;
    hits.forEach([&](PublicationId id) { all.push_back(fingerprintOf(catalog, id)); });
    std::sort(all.begin(), all.end());
    return {reinterpret_cast<const char*>(all.data()), qsizetype(all.size() * sizeof(quint64))};
}

Selection unseen(const Catalog& catalog, const Selection& hits, const QByteArray& fingerprints)
{
    const auto* first = reinterpret_cast<const quint64_be*>(fingerprints.constData());
    const auto* last = first + fingerprints.size() / sizeof(quint64);
    Selection fresh(catalog.publicationCount());
    hits.forEach([&](PublicationId id) {
        if (!std::binary_search(first, last, fingerprintOf(catalog, id)))
            fresh.insert(id);
    });
    return fresh;
}

} // namespace carrel
