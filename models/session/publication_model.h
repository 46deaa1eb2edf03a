// The Publications table. GUI thread only.
#pragma once

#include "models/session/listing_model.h"

namespace carrel {

class PublicationModel : public ListingModel {
    Q_OBJECT

public:
    enum {
        Title,
        Authors,
        Venue,
        Year,
        Type,
        Pages,
        Doi,
        Key,
        CitationKey,
        Star,
        Status,
        Tags,
        Collections,
        Excluded,
        Note,
        Pdf
    };

    /// Marks a drag of the session's chosen publications.
    static constexpr auto mimeType = "application/x-carrel-publications";

    explicit PublicationModel(Session& session);

    PublicationId publicationAt(int row) const { return PublicationId(idAt(row)); }
    Subject subjectAt(int row) const override { return publicationAt(row); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QStringList cellsOf(uint32_t id) const override;
};

} // namespace carrel
