// The user's work at one moment, in terms of the catalog that it amends. Immutable and cheap to copy; any
// thread. Marks belong to a work: what is on one of its versions shows on all of them.
#pragma once

#include "models/base/text.h"
#include "models/catalog/catalog.h"
#include "models/library/work/facts.h"

#include <QStringList>

namespace carrel {

class Ledger;

/// The numbers are stored in libraries.
enum class ReadingStatus : uint8_t { Unread, Reading, Read };
inline constexpr std::array readingStatuses{ReadingStatus::Unread, ReadingStatus::Reading,
                                            ReadingStatus::Read};
/// As queries write it, and for people.
std::string_view statusName(ReadingStatus status);
QString statusLabel(ReadingStatus status);

struct Collection {
    ListId id = 0;
    QString name;
    ListId parent = 0;
};

struct Tag {
    ListId id = 0;
    QString name;
    QString colour; ///< "#rrggbb"
};

struct SavedSearch {
    ListId id = 0;
    QString name;
    QString query;
    QByteArray seen;       ///< see novelty.h
    QByteArray seenTitles; ///< the same of the first release, until it is next looked at
    bool operator==(const SavedSearch&) const = default;
};

/// A BibTeX file that follows a collection.
struct LinkedBibliography {
    QString path;
    ListId collection = 0;
};

struct Exclusion {
    Collection from;
    QString reason;
};

struct Marks {
    bool starred = false;
    ReadingStatus status = ReadingStatus::Unread;
    QString note;
    QString pdf;
    std::vector<Tag> tags;
    std::vector<Collection> collections; ///< to be in one is the verdict "included"
    std::vector<Exclusion> exclusions;
    std::string citationKey; ///< empty until it is first cited, unless a bibliography gives it one
    bool own = false;        ///< entered by hand
    bool corrected = false;
};

/// A citation key that leads to a work.
struct KeyUse {
    std::string key;
    PublicationId version{}; ///< the one that it was given to
    bool isStored = false;   ///< otherwise only an imported bibliography has it so far
};

class UserData {
public:
    /// None at all.
    explicit UserData(const Catalog& built = {});
    /// Reuses what it can of `earlier`, whose ledger this one must have grown from.
    UserData(Ledger ledger, const UserData* earlier);
    /// With the catalog that its amendments are known to make.
    UserData(Ledger ledger, const Catalog& amended);

    const Ledger& ledger() const;
    /// With the user's records, corrections and verdicts.
    const Catalog& catalog() const;

    // By name. Collections and saved searches share one set of names, compared without case.
    const std::vector<Collection>& collections() const;
    const std::vector<Tag>& tags() const;
    const std::vector<SavedSearch>& searches() const;
    const std::vector<LinkedBibliography>& bibliographies() const;
    const Collection* findCollection(const QString& name) const;
    const Collection* findCollection(ListId id) const;
    const Tag* findTag(const QString& name) const;
    const SavedSearch* findSearch(const QString& name) const;
    /// These throw UsageError where the others give null.
    const Collection& collection(const QString& name) const;
    const Tag& tag(const QString& name) const;
    const SavedSearch& search(const QString& name) const;
    /// It and the collections below it, each before its own. For 0, all collections.
    std::vector<Collection> subtree(ListId collection) const;

    /// Quick enough for every painted row.
    Marks marks(PublicationId id) const;
    /// The works in a collection, in its order, and then those in the collections below it.
    std::vector<PublicationId> members(ListId collection) const;
    std::vector<PublicationId> directMembers(ListId collection) const;
    Selection excluded(ListId collection) const;
    /// Every version of each work that has such a fact.
    Selection having(Property property, const std::function<bool(const Fact&)>& accept = {}) const;

    /// The first is the one to cite it by. A work also has the keys of its other versions.
    std::vector<KeyUse> keyUses(PublicationId id) const;
    std::vector<std::string> keysOf(PublicationId id) const;
    /// The first, or an empty string.
    std::string keyOf(PublicationId id) const;
    /// The publication that was given the key, or else the first that a bibliography has it for.
    std::optional<PublicationId> findKey(std::string_view citationKey) const;
    /// Also where it was given to a publication that is no longer here.
    bool isKeyTaken(std::string_view citationKey) const;

    /// None for an item that no source has and no mark keeps.
    std::optional<PublicationId> publicationOf(ItemId item) const;
    /// Oldest first.
    std::vector<ItemId> itemsOf(PublicationId id) const;
    /// The publication that stands for the work, then its other versions.
    std::vector<PublicationId> versionsOf(PublicationId id) const;
    /// The pairs of handles that the user declared one person, and the names declared somebody else's.
    const Amendments& people() const;

private:
    struct Lists;
    struct Overlay;
    void relink();

    std::shared_ptr<const Ledger> m_ledger;
    std::shared_ptr<const Lists> m_lists;
    std::shared_ptr<const Overlay> m_overlay;
    Catalog m_catalog;
};

/// Both notes as one, with neither said twice.
QString joinedNotes(const QString& first, const QString& second);
/// The notes of the items as one, from the oldest item on.
QString noteOf(const Ledger& ledger, std::vector<ItemId> items);
/// Throws UsageError if it is longer than `longestText`.
void checkLength(const QByteArray& text);
} // namespace carrel
