// What Details says about a subject, as rich text in which all text from records is escaped. Any thread.
#pragma once

#include "models/catalog/tallies.h"
#include "models/session/session.h"

#include <QPalette>

namespace carrel {

struct Page {
    struct Section {
        QString heading; ///< plain text
        QString body;
    };

    Subject subject;
    QString kicker; ///< plain text
    QString title;
    QString summary;
    std::vector<Tally<int>> years;
    std::vector<Section> sections;
};

Page publicationPage(const View& view, PublicationId id, const QPalette& palette);
Page authorPage(const View& view, PersonId id, const QPalette& palette);
Page venuePage(const View& view, VenueId id, const QPalette& palette);

} // namespace carrel
