// Small catalogs for the tests of topics and suggestions.
#pragma once

#include "models/base/text.h"
#include "models/catalog/catalog.h"

namespace carrel::test {

inline Record paper(const QString& title, const QString& stream = "conf/sc", const QStringList& authors = {})
{
    Record record;
    record.title = title.toStdString();
    record.venueKey = stream.toStdString();
    record.year = 2020;
    record.kind = Kind::Inproceedings;
    for (const QString& name : authors)
        record.authors.push_back({.name = name.toStdString()});
    return record;
}

inline PublicationId titled(const Catalog& catalog, const QString& start)
{
    for (const PublicationId id : catalog.allVersions().ids()) {
        if (qt(catalog.title(id)).startsWith(start))
            return id;
    }
    throw std::logic_error("No title starts with " + start.toStdString());
}

} // namespace carrel::test
