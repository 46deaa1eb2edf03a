// A collection with all that it needs, apart from any library: what a shared file holds. Any thread.
#pragma once

#include "models/library/work/editor.h"

#include <map>
#include <set>

namespace carrel {

/// Papers and collections refer to each other by their places in the bundle.
struct Bundle {
    struct Folder {
        ListId id = 0;
        QString name;
        std::optional<size_t> parent; ///< always an earlier one
        std::vector<size_t> members;
    };
    struct Paper {
        Record record;                          ///< as corrected
        std::map<std::string, std::string> was; ///< by field, what the corrections replaced
        bool own = false;
        std::vector<QString> keys; ///< the one to cite by first
        std::set<QString> tags;
        QString note;
        std::map<size_t, QString> exclusions; ///< by collection, with the reason
        std::optional<size_t> versionOf;
        std::set<size_t> differentFrom;
    };
    std::vector<Folder> collections;
    std::vector<Paper> papers;
    std::map<QString, QString> tagColours;
};

/// The collection and those below it, with the papers that they include or exclude, in all versions.
Bundle gather(const UserData& user, ListId collection, bool withNotes, const Progress& progress = {});

/// The end of a summary: " · 21 excluded", or nothing for 0.
QString andExcluded(size_t count);

struct MergeReport {
    QString collection; ///< its name in this library
    int papers = 0;     ///< that the bundle includes
    int added = 0;      ///< of those, the ones that were not in their collection before
    int excluded = 0;   ///< that the bundle has screened out
    /// Where the bundle and the library disagree. What the library had is always kept.
    QStringList clashes;
    /// The corrections that were not made, as they are to papers that the library had.
    QStringList offered;

    QString summary() const;
};

/// What becomes of a colleague's corrections to papers that the library has already.
enum class Corrections { Offer, Accept };

/// Within `Library::edit`. Adds, and neither removes nor overwrites.
MergeReport merge(Editor& editor, const Bundle& bundle, Corrections corrections = Corrections::Offer);

} // namespace carrel
