// The table of the fields that a query can have. The parser, selecting, completion, editing and the help
// know a field only by its row. Any thread.
#pragma once

#include "models/search/completion.h"

namespace carrel {

class Evaluation;

/// What fields can ask about the user's work and sources. The library, which is a layer above, answers in
/// models/library/own_fields.cpp. The selecting functions throw UsageError for a value that means nothing.
class OwnData {
public:
    virtual ~OwnData() = default;

    virtual Selection inList(const Query& term) = 0;
    virtual Selection excludedFrom(const Query& term) = 0;
    virtual Selection excludedBecause(const Query& term) = 0;
    virtual Selection newIn(const Query& term) = 0;
    virtual Selection tagged(const Query& term) = 0;
    virtual Selection noted(const Query& term) = 0;
    virtual Selection marked(const Query& term) = 0;
    virtual Selection fromSource(const Query& term) = 0;
    virtual Selection withCitationKey(const Query& term) = 0;

    virtual QStringList names(Named kind) const = 0;
    virtual QStringList marks() const = 0;
    virtual QStringList reasons() const = 0;
};

struct QueryField {
    /// In lower case, without the colon. It is empty for plain words.
    std::string_view name;

    /// Where the value is looked for as words. A field with none takes its value as it is written.
    std::vector<SearchField> wordsIn;
    /// Where a value of several words is looked for besides.
    std::vector<SearchField> phrasesAlsoIn;
    /// Selects by a value that is not words. If the field takes words too, this answers `field:="value"`.
    /// Throws UsageError for a value that means nothing.
    Selection (*select)(const Query& term, const Evaluation& evaluation) = nullptr;

    /// Such a field cannot be used in a topic, nor in the filter of an import.
    bool needsUserData = false;
    /// It brings in every version of a work, where other fields narrow.
    bool showsAllVersions = false;
    /// Narrowing by this field drops its earlier terms, as no publication could meet both.
    bool replacesEarlier = false;
    /// What its value may be the name of. Completion offers those names, and renaming follows them.
    std::vector<Named> names;

    /// Further values for completion to choose from.
    std::function<QStringList(const OwnData&)> values;
    /// Completes a field that has too many values to list.
    std::vector<Completion> (*complete)(const QString& typed, const Catalog& catalog) = nullptr;

    /// For the help, where neighbours with the same `help` share a line. Translate it with `Tr::tr`.
    QStringList examples;
    const char* help = nullptr;

    bool takesWords() const { return !wordsIn.empty(); }
    bool canName(Named kind) const { return std::ranges::count(names, kind) > 0; }
};

/// The fields that have a name, in the order of the help.
std::span<const QueryField> queryFields();
/// Null if there is none of that name.
const QueryField* findQueryField(std::string_view name);
/// The field of words that stand by themselves.
const QueryField& plainWords();

} // namespace carrel
