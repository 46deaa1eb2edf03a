// The Authors and Venues tables: who and where the selected publications come from. GUI thread only.
#pragma once

#include "models/session/listing_model.h"

namespace carrel {

class AuthorModel : public ListingModel {
    Q_OBJECT

public:
    enum { Name, Publications, Coauthors, Years, Orcid };

    explicit AuthorModel(Session& session);
    Subject subjectAt(int row) const override { return PersonId(idAt(row)); }

private:
    QStringList cellsOf(uint32_t id) const override;
};

class VenueModel : public ListingModel {
    Q_OBJECT

public:
    enum { Name, Type, Publications, Years, Title };

    explicit VenueModel(Session& session);
    Subject subjectAt(int row) const override { return VenueId(idAt(row)); }

private:
    QStringList cellsOf(uint32_t id) const override;
};

} // namespace carrel
