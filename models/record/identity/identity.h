// The one rule for whether two records are the same publication. Building a catalog, placing the user's
// marks, sharing and the review of duplicates all ask here. docs/identity.md has it in words. Any thread.
#pragma once

#include "models/record/identity/evidence.h"

namespace carrel {

/// A wrong merge is much worse than a missed one, so `Unsure` goes to the user and is never acted on.
enum class Verdict { Different, Unsure, Versions, Same };

/// What a verdict of `Same` or `Versions` rests on, from the weakest. Where a record fits two publications,
/// the stronger ground wins.
enum class Ground { Approximate, Description, Pages, Identifier, Everything };

struct Comparison {
    Verdict verdict = Verdict::Different;
    Ground ground = Ground::Approximate;
    Evidence evidence;

    /// Whether a third record that fits both must be held to fit neither.
    bool contradicts() const;
    /// Whether they share an identifier although they are different publications.
    bool isClash() const;
};

/// The order of the two makes no difference.
Comparison compare(const Record& one, const Record& other);

/// Whether `newer`, in a newer copy of the source of `older`, is that entry corrected: it has the same
/// citation key or IRI, and is not plainly another paper. Undo asks the other way round, to the same end.
bool continues(const Record& older, const Record& newer);

/// Hashes that find a record's candidates, and decide nothing. Two records that are `Same` or `Versions`
/// always have one in common. Each is 0 if the record lacks what it is made of.
struct Probes {
    uint64_t key = 0;
    uint64_t doi = 0;
    uint64_t arxiv = 0;
    uint64_t title = 0;
    uint64_t place = 0; ///< the first author, year and first page

    static Probes of(const Record& record);
    static Probes of(const Record& record, std::string_view foldedTitle);
    std::array<uint64_t, 5> all() const { return {key, doi, arxiv, title, place}; }
    /// False only where the verdict cannot be `Same`, which spares reading the records.
    bool admitSameAs(const Probes& other) const;
};

/// A publication that a record was compared with. Where it has several records, the best comparison counts.
struct Candidate {
    Record record;
    Comparison comparison;
};

/// Compares `wanted` with the publication that is shown as `whole`, and has those records.
Candidate candidateOf(const Record& wanted, Record whole, std::span<const Record> records);

/// The place of the candidate that is the `Same` on the strongest ground, unless another is too.
std::optional<size_t> sameAmong(std::span<const Candidate> candidates);
/// The place of the candidate that `preprint` was published as: the one that names its arXiv id, or else the
/// first to appear after it. None if two have an equal claim.
std::optional<size_t> publishedAmong(const Record& preprint, std::span<const Candidate> candidates);

} // namespace carrel
