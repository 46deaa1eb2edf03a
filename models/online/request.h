// What to get from dblp, and the address that a fetched source remembers it by. Plain values; any thread.
#pragma once

#include <QStringList>

#include <optional>

namespace carrel {

/// A publication must meet every part that is given.
struct FetchRequest {
    QString topic;           ///< the name of a field or topic: "hpc-dl"
    QString venue;           ///< a name, dblp's key for it, or the address of its page
    QString author;          ///< a name, an ORCID, or the address of their dblp page
    QString title;           ///< words, as after `title:` in a query
    QStringList identifiers; ///< dblp keys, DOIs, arXiv ids or their addresses: any one of them
    int firstYear = 0;       ///< 0 for no bound
    int lastYear = 0;
    bool operator==(const FetchRequest&) const = default;
};

/// Adds what the user pasted: identifiers of publications, or the address of an author or a venue.
/// Throws UsageError for anything else.
void addPasted(FetchRequest& request, const QString& text);
/// Takes "2020", "2018..2022", "2020..", "..2020" or nothing. Throws UsageError.
void setYears(FetchRequest& request, const QString& text);

/// "dblp:?venue=SC&years=2020..2023", which is the origin of the fetched source.
QString addressOf(const FetchRequest& request);
/// Nothing, for the origin of a source that was not fetched.
std::optional<FetchRequest> requestAt(const QString& origin);
/// "dblp: SC, 2020–2023"
QString sourceNameOf(const FetchRequest& request);

/// The query that the fetched records must match here, where the server can only come close.
QString localFilterOf(const FetchRequest& request);

// Each gives an empty string for any other text.

/// "conf/sc", from that or from the address of its page or stream.
QString parseStreamKey(const QString& text);
/// "78/459-1", from the address of a person's page.
QString parsePersonId(const QString& text);
/// "0000-0002-1825-0097", from that or its address.
QString parseOrcidId(const QString& text);

} // namespace carrel
