// Finds the documents that hold a word, the start of one, or a phrase. The terms are sorted, so the postings
// of all terms with one prefix are a single stretch of memory. Any thread.
#pragma once

#include "models/catalog/catalog.h"
#include "models/catalog/storage/columns.h"
#include "models/catalog/storage/interner.h"

namespace carrel {

/// Stands between two texts of one document, so that no phrase spans them.
constexpr TermId textBreak{UINT32_MAX};

template <template <class> class Array>
struct TextIndexOf {
    Lists<char, Array> terms;
    Lists<TermId, Array> documents;
    Lists<uint32_t, Array> postings;

    void eachArray(auto visit)
    {
        terms.eachArray(visit);
        documents.eachArray(visit);
        postings.eachArray(visit);
    }
};
using TextIndex = TextIndexOf<Column>;

/// The terms that equal `word`, or start with it.
std::pair<uint32_t, uint32_t> termRange(const TextIndex& index, std::string_view word, bool prefix);
/// In no order, and maybe more than once. The span may point into `room`.
std::span<const uint32_t> documentsWith(const TextIndex& index, const Phrase& phrase,
                                        std::vector<uint32_t>& room);

// Building: number the words of each document, sort the terms, put the documents in order, add the postings.

/// Adds the words of a folded text to the open document.
void addWords(std::string_view folded, Interner::Batch& words, Lists<TermId>& documents);

/// Numbers the words of `count` documents. `textsOf(document, add)` calls `add` with each text of one.
using TextsOf = std::function<void(size_t, const std::function<void(std::string_view)>&)>;
TextIndexOf<Vector> termsAndDocuments(size_t count, const TextsOf& textsOf, const Progress& progress);

/// Sets `terms` to the interned words in order, and gives the place there of each number.
std::vector<TermId> sortTerms(const Interner& words, Lists<char>& terms, const Progress& progress);

/// The documents in the order of their first texts. `tieBreak` orders those that read the same.
std::vector<uint32_t> alphabeticalOrder(const Lists<TermId>& documents,
                                        const std::function<bool(uint32_t, uint32_t)>& tieBreak,
                                        const Progress& progress);

void addPostings(TextIndexOf<Vector>& index);

} // namespace carrel
