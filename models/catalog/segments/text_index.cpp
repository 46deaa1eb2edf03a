#include "models/catalog/segments/text_index.h"

#include "models/base/parallel.h"
#include "models/base/text.h"

#include <ranges>

namespace carrel {

std::pair<uint32_t, uint32_t> termRange(const TextIndex& index, std::string_view word, bool prefix)
{
    const auto numbers = std::views::iota(uint32_t(0), uint32_t(index.terms.size()));
    const auto found = std::ranges::equal_range(numbers, word, {}, [&](uint32_t term) {
        return index.terms.text(term).substr(0, prefix ? word.size() : std::string_view::npos);
    });
    return {found.begin() - numbers.begin(), found.end() - numbers.begin()};
}

std::span<const uint32_t> documentsWith(const TextIndex& index, const Phrase& phrase,
                                        std::vector<uint32_t>& room)
{
    std::vector<std::pair<uint32_t, uint32_t>> ranges;
    ranges.reserve(phrase.words.size());
    for (const std::string& word : phrase.words)
        ranges.push_back(termRange(index, word, phrase.lastIsPrefix && &word == &phrase.words.back()));
    if (ranges.empty())
        return {};
    const auto [first, last] = std::ranges::min(ranges, {}, [&](const auto& range) {
        return index.postings.starts[range.second] - index.postings.starts[range.first];
    });
    const auto candidates = index.postings.joined(first, last);
    if (ranges.size() == 1)
        return candidates;

    const auto fits = [](TermId term, const auto& range) {
        return indexOf(term) >= range.first && indexOf(term) < range.second;
    };
    room.clear();
    for (const uint32_t document : candidates)
        if (!std::ranges::search(index.documents[document], ranges, fits).empty())
            room.push_back(document);
    return room;
}

void addWords(std::string_view folded, Interner::Batch& words, Lists<TermId>& documents)
{
    forEachPart(folded, ' ', [&](std::string_view word) { documents.values.push_back(TermId(words(word))); });
}

TextIndexOf<Vector> termsAndDocuments(size_t count, const TextsOf& textsOf, const Progress& progress)
{
    constexpr size_t grain = 32'768;
    Interner words;
    std::vector<Lists<TermId>> parts((count + grain - 1) / grain);
    parallelRanges(count, grain, [&](size_t begin, size_t end, unsigned) {
        progress.check();
        Lists<TermId> part;
        Interner::Batch batch;
        std::string folded;
        bool first = true;
        const std::function<void(std::string_view)> add = [&](std::string_view text) {
            if (!std::exchange(first, false))
                part.values.push_back(textBreak);
            foldInto(text, folded);
            addWords(folded, batch, part);
        };
        for (size_t document = begin; document < end; ++document) {
            first = true;
            textsOf(document, add);
            part.close();
        }
        words.add(batch, part.values);
        parts[begin / grain] = std::move(part);
    });

    TextIndexOf<Vector> index;
    const std::vector<TermId> places = sortTerms(words, index.terms, progress);
    for (const Lists<TermId>& part : parts)
        index.documents.append(part);
    for (TermId& term : index.documents.values)
        term = term == textBreak ? term : places[indexOf(term)];
    return index;
}

std::vector<TermId> sortTerms(const Interner& words, Lists<char>& terms, const Progress& progress)
{
    struct Entry {
        uint64_t head; ///< the first letters, which settle most comparisons
        uint32_t number;
    };
    const std::vector<std::string_view> texts = words.texts();
    std::vector<Entry> entries;
    for (const std::string_view text : texts) {
        uint64_t head = 0;
        for (size_t at = 0; at < 8; ++at)
            head = head << 8 | (at < text.size() ? uint8_t(text[at]) : 0);
        entries.push_back({head, uint32_t(entries.size())});
    }
    parallelSort(
        entries,
        [&](const Entry& a, const Entry& b) {
            return a.head != b.head ? a.head < b.head : texts[a.number] < texts[b.number];
        },
        progress);
    std::vector<TermId> places(texts.size());
    for (const Entry& entry : entries) {
        places[entry.number] = TermId(terms.size());
        terms.add(texts[entry.number]);
    }
    return places;
}

std::vector<uint32_t> alphabeticalOrder(const Lists<TermId>& documents,
                                        const std::function<bool(uint32_t, uint32_t)>& tieBreak,
                                        const Progress& progress)
{
    // One is added to each term, so that a text's end, which becomes 0, sorts first.
    const auto termAt = [](std::span<const TermId> terms, size_t at) {
        return at < terms.size() ? indexOf(terms[at]) + 1 : 0;
    };
    struct Entry {
        uint64_t head;
        uint32_t third;
        uint32_t document;
    };
    std::vector<Entry> entries(documents.size());
    for (uint32_t document = 0; document < entries.size(); ++document) {
        const auto terms = documents[document];
        const uint32_t first = termAt(terms, 0);
        const uint32_t second = first ? termAt(terms, 1) : 0;
        entries[document] = {uint64_t(first) << 32 | second, second ? termAt(terms, 2) : 0, document};
    }
    const auto less = [&](const Entry& a, const Entry& b) {
        if (a.head != b.head || a.third != b.third)
            return std::tie(a.head, a.third) < std::tie(b.head, b.third);
        const auto ours = documents[a.document];
        const auto theirs = documents[b.document];
        for (size_t at = 3; a.third != 0; ++at) {
            if (termAt(ours, at) != termAt(theirs, at))
                return termAt(ours, at) < termAt(theirs, at);
            if (termAt(ours, at) == 0)
                break;
        }
        return tieBreak(a.document, b.document);
    };
    parallelSort(entries, less, progress);
    std::vector<uint32_t> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::document);
    return order;
}

void addPostings(TextIndexOf<Vector>& index)
{
    index.postings = inverted<uint32_t>(index.documents.size(), index.terms.size(),
                                        [&](uint32_t document) { return index.documents[document]; });
}

} // namespace carrel
