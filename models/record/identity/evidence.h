// What two records have in common, field by field. It decides nothing: identity.h does. Any thread.
#pragma once

#include "models/record/identity/author_likeness.h"
#include "models/record/identity/title_likeness.h"
#include "models/record/identity/venue_likeness.h"

namespace carrel {

/// Missing detail is no contradiction: a field that either record lacks is `Unknown`.
enum class Agreement { Unknown, Same, Different };

struct Evidence {
    TitleLikeness title = TitleLikeness::Unlike;
    bool titleIsTelling = false; ///< in both
    AuthorLikeness authors = AuthorLikeness::Unknown;
    VenueLikeness venue = VenueLikeness::Unknown;
    std::optional<int> yearsApart;
    Agreement key{};
    Agreement doi{};
    Agreement arxiv{};
    Agreement pages{};
    Agreement issue{}; ///< the volume and number of a journal or a report; the version of software
    Agreement edition{};
    Agreement isbn{};    ///< of a whole book
    Agreement address{}; ///< of something that is only online

    bool authorsAgree() const { return authors >= AuthorLikeness::Most; }
    bool authorsDiffer() const { return authors <= AuthorLikeness::Overlapping; }
    bool venuesAgree() const { return venue >= VenueLikeness::Reworded; }
    bool venuesDiffer() const { return venue <= VenueLikeness::JournalAndConference; }
    bool yearsDiffer() const { return yearsApart > 0; }
    bool sharesAnIdentifier() const;
    bool identifiersDiffer() const;
    /// Whether they are at different places within their venue, or different issues of one book or page.
    bool placesDiffer() const;
};

Evidence evidenceOn(const Record& one, const Record& other);

/// The DOI in lower case, unless it is arXiv's and so only repeats the arXiv id.
std::string ownDoi(const Record& record);
/// "41" of "41-48", and the article's number "2" of "2:1-2:9".
std::string_view firstPage(const Record& record);

/// For people, translated: "title", "DOI"; and "year (2019 / 2020)".
QStringList agreementsIn(const Evidence& evidence);
QStringList differencesBetween(const Record& one, const Record& other);

} // namespace carrel
