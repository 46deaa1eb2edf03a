// Which hits of a saved search are new. Any thread.
#pragma once

#include "models/catalog/catalog.h"

#include <QByteArray>

namespace carrel {

/// Eight bytes for each work, from its title, year and number of authors: these outlast any import.
QByteArray fingerprintsOf(const Catalog& catalog, const Selection& hits);

/// The hits that are not among `fingerprints`.
Selection unseen(const Catalog& catalog, const Selection& hits, const QByteArray& fingerprints);

} // namespace carrel
